#include "book/spread.h"

#include <math.h>

enum { RESULT_STEP = 2 * SCORE_DISC };

/* How far a score lies from the truth, in discs. Short of the end that is SIGMA_SCALE / (depth +
 * SIGMA_KNEE), as measured on close positions of 28 and 29 empties. For a search to the end it
 * depends on the selectivity. */
static const float SIGMA_SCALE = 48;
static const float SIGMA_KNEE = 20;
static const float SOLVE_SIGMAS[SELECTIVITY_COUNT] = {0.9F, 0.5F, 0.33F, 0};

/* With this slope, the logistic curve is close to the normal distribution. */
static const float LOGISTIC_SLOPE = 1.7F;

static Score lowest_around(Score score)
{
    return RESULT_STEP * ((Score)lround((double)score / RESULT_STEP) - SPREAD_STEPS / 2);
}

static Score result_at(const Spread *spread, int32_t step)
{
    return spread->lowest + step * RESULT_STEP;
}

static float chance_of_at_most(const Spread *spread, Score result)
{
    const int32_t step = (result - spread->lowest) / RESULT_STEP;
    return step < 0 ? 0 : step < SPREAD_STEPS ? spread->at_most[step] : 1;
}

static float sigma_of(Board board, BookDraft draft)
{
    const int32_t depth = book_draft_depth(draft);
    return depth >= key_empties(board) || book_draft_is_exact(draft)
               ? SOLVE_SIGMAS[book_draft_selectivity(draft)]
               : SIGMA_SCALE / ((float)depth + SIGMA_KNEE);
}

Spread spread_of_score(Board board, Score score, BookDraft draft)
{
    const float sigma = sigma_of(board, draft);
    Spread spread = {.lowest = lowest_around(score)};
    for (int32_t step = 0; step < SPREAD_STEPS; step++) {
        const Score half_way_up = result_at(&spread, step) + RESULT_STEP / 2;
        const float gap = (float)score_in_discs(half_way_up - score);
        spread.at_most[step] = sigma > 0 ? 1 / (1 + expf(-LOGISTIC_SLOPE * gap / sigma))
                               : gap > 0 ? 1.0F
                                         : 0.0F;
    }
    return spread;
}

Spread spread_negated(const Spread *spread)
{
    Spread negated = {.lowest = -result_at(spread, SPREAD_STEPS)};
    for (int32_t step = 0; step < SPREAD_STEPS; step++) {
        negated.at_most[step] = 1 - spread->at_most[SPREAD_STEPS - 1 - step];
    }
    return negated;
}

Spread spread_centred(const Spread *spread, Score score)
{
    Spread centred = {.lowest = lowest_around(score)};
    for (int32_t step = 0; step < SPREAD_STEPS; step++) {
        centred.at_most[step] = chance_of_at_most(spread, result_at(&centred, step));
    }
    return centred;
}

float spread_take_better(Spread *best, const Spread *rival)
{
    float gain = 0;
    for (int32_t step = 0; step < SPREAD_STEPS; step++) {
        const float before = best->at_most[step];
        best->at_most[step] *= chance_of_at_most(rival, result_at(best, step));
        gain += (before - best->at_most[step]) * RESULT_STEP;
    }
    return gain;
}
