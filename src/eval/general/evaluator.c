#include "evaluator.h"

#include "eval/general/linear_features.h"

StaticScore evaluator_score(const Evaluator *evaluator, Board board, int32_t empties)
{
    const Geometry *const geometry = evaluator->geometry;
    const Features features = features_read(geometry, board, empties);
    const bool goes_on = features.counts[FEATURE_MOVES] > 0 ||
                         (geometry_allows_passes(geometry) &&
                          features.counts[FEATURES_PER_SIDE + FEATURE_MOVES] > 0);
    if (!goes_on) {
        return (StaticScore){board_final_margin(geometry, board) * SCORE_DISC, 0};
    }
    int32_t sum = 0;
    for (int32_t i = 0; i < LINEAR_FEATURES; i++) {
        sum += evaluator->model->weights[features.stage][i] * features.counts[i];
    }
    const Score wipe_out = geometry_squares(geometry) * SCORE_DISC;
    return (StaticScore){int_clamp(sum / LINEAR_SCALE, 1 - wipe_out, wipe_out - 1), 0};
}
