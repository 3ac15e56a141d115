/* evaluator.h - the static score for any size and rules, by a linear model.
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
    const LinearModel *model;
    const Sigmas *sigmas;
} Evaluator;

static inline Evaluator evaluator_make(const Weights *weights, const Geometry *geometry,
                                       bool for_search)
{
    (void)for_search;
    const Part part = weights_model_part(weights_nearest_model(&geometry->rules));
    return (Evaluator){geometry, weights->parts[part], weights->parts[part + 1]};
}

#define evaluator_score VARIANT_NAME(evaluator_score)
StaticScore evaluator_score(const Evaluator *evaluator, Board board, int32_t empties);

/* A model has one view, so a glance is the whole score. */
static inline StaticScore evaluator_glance(const Evaluator *evaluator, Board board, int32_t empties)
{
    return evaluator_score(evaluator, board, empties);
}

static inline StaticScore evaluator_look_again(const Evaluator *evaluator, Board board,
                                               int32_t empties, StaticScore glance)
{
    (void)evaluator;
    (void)board;
    (void)empties;
    return glance;
}

static inline void evaluator_glance_all(const Evaluator *evaluator, const Board *boards,
                                        int32_t count, int32_t empties, StaticScore *scores)
{
    for (int32_t i = 0; i < count; i++) {
        scores[i] = evaluator_score(evaluator, boards[i], empties);
    }
}

#endif
