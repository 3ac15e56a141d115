/* budget.h - how long to think about a move. */
#ifndef OUTFLANK_SEARCH_BUDGET_H
#define OUTFLANK_SEARCH_BUDGET_H

#include "search/search.h"
#include "search/tuning.h"

/* Seconds from the start of the search; HUGE_VAL where there is no limit. */
typedef struct {
    double
        target_s; /* The move's share of the clock. No iteration starts that would far exceed it. */
    double limit_s; /* When the search is stopped, whatever it is doing. */
    const ClockTuning *tuning;
} Budget;

Budget budget_for_move(const SearchLimits *limits, const Rules *rules, int32_t empties);

/* Returns whether to begin another iteration. `steady` counts the iterations for which the best
 * move has held, and `other_move_share` is the share of the nodes spent outside it. */
bool budget_allows_iteration(const Budget *budget, double elapsed_s, int32_t steady,
                             double other_move_share);

#endif
