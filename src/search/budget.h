/* budget.h - how long to think about a move. */
#ifndef OUTFLANK_SEARCH_BUDGET_H
#define OUTFLANK_SEARCH_BUDGET_H

#include "search/search.h"

/* Seconds from the start of the search; HUGE_VAL where there is no limit. */
typedef struct {
    double target_s; /* What the move deserves. No iteration starts that would far exceed it. */
    double limit_s;  /* When the search is stopped, whatever it is doing. */
    bool by_contest; /* A contested move gets more of the target than a clear one. */
} Budget;

Budget budget_for_move(const SearchLimits *limits, const Rules *rules, int32_t empties);

/* Returns whether to begin another iteration. `steady` counts the iterations for which the best
 * move has held, and `contest` is the share of the nodes that went on the other moves. */
bool budget_allows_iteration(const Budget *budget, double elapsed_s, int32_t steady,
                             double contest);

#endif
