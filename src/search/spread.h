/* spread.h - where in Spreads the figure for a search is kept. The trainer fills the same places.
 */
#ifndef OUTFLANK_SEARCH_SPREAD_H
#define OUTFLANK_SEARCH_SPREAD_H

#include "base/integer.h"
#include "eval/weights.h"
#include "search/draft.h"

static inline int32_t spread_stage(int32_t squares, int32_t empties)
{
    return empties * SPREAD_STAGES / (squares + 1);
}

static inline Spread spread_of(const Spreads *spreads, int32_t squares, Draft draft)
{
    if (draft_solves(draft)) {
        return spreads->solving[int_min(draft.empties, SPREAD_EMPTIES - 1)];
    }
    return spreads
        ->midgame[spread_stage(squares, draft.empties)][int_min(draft.depth, SPREAD_DEPTHS - 1)];
}

#endif
