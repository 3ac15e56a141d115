/* forecast.h - how many nodes it will take to prove that a move beats the bound.
 *
 * The *leader* has made the move, and must now answer every reply of the *trailer*.
 */
#ifndef OUTFLANK_SEARCH_STANDARD_FORECAST_H
#define OUTFLANK_SEARCH_STANDARD_FORECAST_H

#include "base/logarithm.h"
#include "board/variant.h"
#include "evaluator.h"

typedef struct {
    Log size; /* Of the proof, if there is one. */
    Log risk; /* One over the chance that there is a proof. */
} Forecast;

/* The move with the least is best tried first. */
static inline Log forecast_cost(Forecast forecast)
{
    return forecast.size + forecast.risk;
}

/* Forecasts for the leader, who needs more than `alpha`. The trailer is to move on each of the
 * `boards`, which have equally many empties, and the `scores` are for that side. */
#define forecast_all VARIANT_NAME(forecast_all)
void forecast_all(const ForecastModel *model, const Board *boards, const StaticScore *scores,
                  int32_t count, Score alpha, Forecast *out);

#endif
