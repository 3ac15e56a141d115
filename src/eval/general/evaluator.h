/* evaluator.h - the static score for any size and rules, by the nearest network.
 *
 * The contracts are in standard/evaluator.h.
 */
#ifndef OUTFLANK_EVAL_EVALUATOR_H
#define OUTFLANK_EVAL_EVALUATOR_H

#include "board/score.h"
#include "board/variant.h"
#include "board_kernels.h"
#include "eval/weights.h"

typedef struct {
    const Geometry *geometry;
    int32_t own_size; /* The network's. */
    Network network;
    const Middle *middle; /* NULL if the network sees the whole board. */
    Bits unseen;
    const LinearModel *linear; /* If not NULL, it plays in place of all that. */
    const Sigmas *sigmas;
} Evaluator;

#define evaluator_make VARIANT_NAME(evaluator_make)
Evaluator evaluator_make(const Weights *weights, const Geometry *geometry, bool for_search);

#define evaluator_glance VARIANT_NAME(evaluator_glance)
StaticScore evaluator_glance(const Evaluator *evaluator, Board board, int32_t empties);

#define evaluator_look_again VARIANT_NAME(evaluator_look_again)
StaticScore evaluator_look_again(const Evaluator *evaluator, Board board, int32_t empties,
                                 StaticScore glance);

static inline StaticScore evaluator_score(const Evaluator *evaluator, Board board, int32_t empties)
{
    return evaluator_look_again(evaluator, board, empties,
                                evaluator_glance(evaluator, board, empties));
}

static inline void evaluator_glance_all(const Evaluator *evaluator, const Board *boards,
                                        int32_t count, int32_t empties, StaticScore *scores)
{
    for (int32_t i = 0; i < count; i++) {
        scores[i] = evaluator_glance(evaluator, boards[i], empties);
    }
}

#endif
