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

#define evaluator_one_view VARIANT_NAME(evaluator_one_view)
StaticScore evaluator_one_view(const Evaluator *evaluator, Board board, int32_t empties);

#define evaluator_add_mirror VARIANT_NAME(evaluator_add_mirror)
StaticScore evaluator_add_mirror(const Evaluator *evaluator, Board board, int32_t empties,
                                 StaticScore first);

static inline StaticScore evaluator_score(const Evaluator *evaluator, Board board, int32_t empties)
{
    return evaluator_add_mirror(evaluator, board, empties,
                                evaluator_one_view(evaluator, board, empties));
}

static inline void evaluator_one_view_all(const Evaluator *evaluator, const Board *boards,
                                          int32_t count, int32_t empties, StaticScore *scores)
{
    for (int32_t i = 0; i < count; i++) {
        scores[i] = evaluator_one_view(evaluator, boards[i], empties);
    }
}

#endif
