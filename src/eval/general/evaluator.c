#include "evaluator.h"

#include "eval/general/linear_features.h"
#include "eval/glance.h"

Evaluator evaluator_make(const Weights *weights, const Geometry *geometry, bool for_search)
{
    const int32_t size = geometry->rules.size;
    const NetworkName name = weights_serving(weights, &geometry->rules);
    const int32_t own_size = shapes_of(name)->size;
    return (Evaluator){.geometry = geometry,
                       .own_size = own_size,
                       .network = weights_network(weights, name, for_search),
                       .middle = size > own_size ? weights->parts[name][PART_MIDDLE] : NULL,
                       .unseen = outlook_middle(size, own_size),
                       .linear = weights->parts[name][PART_LINEAR],
                       .sigmas = weights->parts[name][PART_SIGMAS]};
}

static StaticScore network_glance(const Evaluator *evaluator, const Sight *sight, int32_t empties)
{
    const int32_t size = evaluator->geometry->rules.size;
    const int32_t own_size = evaluator->own_size;
    RowOffsets offsets;
    glance_find_rows(evaluator->network.name, sight, &offsets);
    StaticScore seen =
        glance_at_rows(&evaluator->network, sight_stage(own_size, size, empties), &offsets);
    if (UNLIKELY(size < own_size)) {
        seen.score = seen.score * size * size / (own_size * own_size);
    }
    return seen;
}

/* Beside the counts a second view costs little, so it is taken at once. */
static StaticScore score_with_middle(const Evaluator *evaluator, const Outlook *outlook,
                                     const Sight *sight, int32_t empties)
{
    const Sight mirrored = sight_mirrored(evaluator->network.name, sight);
    const StaticScore seen = static_score_mean(network_glance(evaluator, sight, empties),
                                               network_glance(evaluator, &mirrored, empties));
    const Features features =
        features_read(evaluator->geometry, outlook, evaluator->unseen, empties);
    const int64_t raised =
        (int64_t)seen.score * (MIDDLE_GAIN_ONE + evaluator->middle->gains[features.stage]);

    /* Errors grow with the board. */
    const int32_t growth = evaluator->geometry->rules.size - evaluator->own_size;
    return (StaticScore){
        (Score)(raised / MIDDLE_GAIN_ONE) + features_weigh(&features, &evaluator->middle->counts),
        int_min(seen.doubt + DOUBT_DOUBLING * growth / evaluator->own_size, DOUBT_MAX)};
}

static ALWAYS_INLINE StaticScore estimate(const Evaluator *evaluator, const Outlook *outlook,
                                          int32_t empties, bool mirrored)
{
    const Geometry *const geometry = evaluator->geometry;
    if (UNLIKELY(evaluator->linear != NULL)) {
        const Features features = features_read(geometry, outlook, geometry->all, empties);
        return (StaticScore){features_weigh(&features, evaluator->linear), 0};
    }
    Sight sight = outlook_sight(outlook, geometry->rules.size, evaluator->own_size);
    if (evaluator->middle != NULL) {
        return score_with_middle(evaluator, outlook, &sight, empties);
    }
    if (mirrored) {
        sight = sight_mirrored(evaluator->network.name, &sight);
    }
    return network_glance(evaluator, &sight, empties);
}

static StaticScore score_view(const Evaluator *evaluator, Board board, int32_t empties,
                              bool mirrored)
{
    const Geometry *const geometry = evaluator->geometry;
    const Outlook outlook = outlook_of(geometry, board);
    if (!bits_any(outlook.moves) &&
        (!geometry_allows_passes(geometry) || !bits_any(outlook.replies))) {
        return (StaticScore){board_final_margin(geometry, board) * SCORE_DISC, 0};
    }
    const StaticScore guess = estimate(evaluator, &outlook, empties, mirrored);
    const Score wipe_out = geometry_squares(geometry) * SCORE_DISC;
    return (StaticScore){int_clamp(guess.score, 1 - wipe_out, wipe_out - 1), guess.doubt};
}

StaticScore evaluator_glance(const Evaluator *evaluator, Board board, int32_t empties)
{
    return score_view(evaluator, board, empties, false);
}

StaticScore evaluator_look_again(const Evaluator *evaluator, Board board, int32_t empties,
                                 StaticScore glance)
{
    const bool is_whole =
        evaluator->linear != NULL || evaluator->middle != NULL || !evaluator->network.mirrored;
    return is_whole ? glance
                    : static_score_mean(glance, score_view(evaluator, board, empties, true));
}
