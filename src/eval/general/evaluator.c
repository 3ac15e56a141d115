#include "evaluator.h"

#include "eval/general/linear_features.h"
#include "eval/one_view.h"

Evaluator evaluator_make(const Weights *weights, const Geometry *geometry, bool for_search)
{
    const int32_t size = geometry->rules.size;
    const NetworkName name = weights_serving(weights, &geometry->rules);
    const int32_t own_size = shapes_of(name)->size;
    return (Evaluator){.geometry = geometry,
                       .own_size = own_size,
                       .network = weights_network(weights, name, for_search),
                       .middle = size > own_size ? weights->parts[name][PART_MIDDLE] : NULL,
                       .unseen = fold_unseen(size, own_size),
                       .linear = weights->parts[name][PART_LINEAR],
                       .sigmas = weights->parts[name][PART_SIGMAS]};
}

static StaticScore network_one_view(const Evaluator *evaluator, const View *view, int32_t empties)
{
    const int32_t size = evaluator->geometry->rules.size;
    const int32_t own_size = evaluator->own_size;
    RowOffsets offsets;
    view_find_rows(evaluator->network.name, view, &offsets);
    StaticScore seen =
        view_score_rows(&evaluator->network, view_stage(own_size, size, empties), &offsets);
    if (UNLIKELY(size < own_size)) {
        seen.score = seen.score * size * size / (own_size * own_size);
    }
    return seen;
}

/* The counts in the middle cost far more than a second view, so both views are always taken. */
static StaticScore score_with_middle(const Evaluator *evaluator, const BoardMoves *listed,
                                     const View *view, int32_t empties)
{
    const View mirrored = view_mirrored(evaluator->network.name, view);
    const StaticScore seen = static_score_mean(network_one_view(evaluator, view, empties),
                                               network_one_view(evaluator, &mirrored, empties));
    const Features features =
        features_read(evaluator->geometry, listed, evaluator->unseen, empties);
    const int64_t raised =
        (int64_t)seen.score * (MIDDLE_GAIN_ONE + evaluator->middle->gains[features.stage]);

    /* Errors grow with the board. */
    const int32_t growth = evaluator->geometry->rules.size - evaluator->own_size;
    return (StaticScore){
        (Score)(raised / MIDDLE_GAIN_ONE) + features_weigh(&features, &evaluator->middle->counts),
        int_min(seen.doubt + DOUBT_DOUBLING * growth / evaluator->own_size, DOUBT_MAX)};
}

static ALWAYS_INLINE StaticScore estimate(const Evaluator *evaluator, const BoardMoves *listed,
                                          int32_t empties, bool mirrored)
{
    const Geometry *const geometry = evaluator->geometry;
    if (UNLIKELY(evaluator->linear != NULL)) {
        const Features features = features_read(geometry, listed, geometry->all, empties);
        return (StaticScore){features_weigh(&features, evaluator->linear), 0};
    }
    View view = fold_into_view(listed, geometry->rules.size, evaluator->own_size);
    if (evaluator->middle != NULL) {
        return score_with_middle(evaluator, listed, &view, empties);
    }
    if (mirrored) {
        view = view_mirrored(evaluator->network.name, &view);
    }
    return network_one_view(evaluator, &view, empties);
}

static StaticScore score_view(const Evaluator *evaluator, Board board, int32_t empties,
                              bool mirrored)
{
    const Geometry *const geometry = evaluator->geometry;
    assert(!bits_any(bits_and(board.player, board.opponent)));
    assert(empties == bits_count(board_empties(geometry, board)));
    const BoardMoves listed = board_with_moves(geometry, board);
    if (!bits_any(listed.moves) &&
        (!geometry_allows_passes(geometry) || !bits_any(listed.replies))) {
        return (StaticScore){board_final_margin(geometry, board) * SCORE_DISC, 0};
    }
    const StaticScore guess = estimate(evaluator, &listed, empties, mirrored);
    const Score wipe_out = geometry_squares(geometry) * SCORE_DISC;
    return (StaticScore){int_clamp(guess.score, 1 - wipe_out, wipe_out - 1), guess.doubt};
}

StaticScore evaluator_one_view(const Evaluator *evaluator, Board board, int32_t empties)
{
    return score_view(evaluator, board, empties, false);
}

StaticScore evaluator_add_mirror(const Evaluator *evaluator, Board board, int32_t empties,
                                 StaticScore first)
{
    const bool is_whole =
        evaluator->linear != NULL || evaluator->middle != NULL || !evaluator->network.mirrored;
    return is_whole ? first : static_score_mean(first, score_view(evaluator, board, empties, true));
}
