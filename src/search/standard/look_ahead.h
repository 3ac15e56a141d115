/* look_ahead.h - orders the moves of a solve by the forecast size of their proofs.
 *
 * Where a proof is large, the likeliest moves are followed for a few *rounds*, of every reply and
 * the cheapest answer to each, and the forecasts at the ends are added up.
 */
#ifndef OUTFLANK_SEARCH_STANDARD_LOOK_AHEAD_H
#define OUTFLANK_SEARCH_STANDARD_LOOK_AHEAD_H

#include "search/context.h"

/* Gives the children from `first` on their costs and estimates. Requires two of them, and a null
 * window. */
#define look_ahead_weigh VARIANT_NAME(look_ahead_weigh)
void look_ahead_weigh(Context *context, Node *node, int32_t first);

#endif
