/* evaluator.h - the static score of a standard 8x8 board, by the pattern network.
 *
 * general/evaluator.h offers the same names for every other game.
 */
#ifndef OUTFLANK_EVAL_EVALUATOR_H
#define OUTFLANK_EVAL_EVALUATOR_H

#include "board/score.h"
#include "board/variant.h"
#include "board_kernels.h"
#include "eval/weights.h"

typedef struct {
    Network network;
    const Sigmas *sigmas;
    const ForecastModel *forecasts;
} Evaluator;

/* Scores that are `for_search` include the tempo. */
static inline Evaluator evaluator_make(const Weights *weights, const Geometry *geometry,
                                       bool for_search)
{
    static const ForecastModel NOT_FITTED;
    const ForecastModel *const forecasts = weights->parts[NETWORK_8X8][PART_FORECASTS];
    (void)geometry;
    return (Evaluator){weights_network(weights, NETWORK_8X8, for_search),
                       weights->parts[NETWORK_8X8][PART_SIGMAS],
                       forecasts != NULL ? forecasts : &NOT_FITTED};
}

/* Returns an estimate for the side to move, who may be blocked. Only a finished game gets the
 * highest or the lowest score, so that a real wipe-out outranks any estimate. */
#define evaluator_score VARIANT_NAME(evaluator_score)
StaticScore evaluator_score(const Evaluator *evaluator, Board board, int32_t empties);

/* The same from one view of the board: in half the time, and about a disc further off. */
#define evaluator_one_view VARIANT_NAME(evaluator_one_view)
StaticScore evaluator_one_view(const Evaluator *evaluator, Board board, int32_t empties);

/* Returns the static score, given the `first` that evaluator_one_view() returned. */
#define evaluator_add_mirror VARIANT_NAME(evaluator_add_mirror)
StaticScore evaluator_add_mirror(const Evaluator *evaluator, Board board, int32_t empties,
                                 StaticScore first);

/* Scores one view of each board, which is quicker than one at a time. */
#define evaluator_one_view_all VARIANT_NAME(evaluator_one_view_all)
void evaluator_one_view_all(const Evaluator *evaluator, const Board *boards, int32_t count,
                            int32_t empties, StaticScore *scores);

#endif
