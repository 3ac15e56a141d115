/* budget.h - how long to think about a move. */
#ifndef OUTFLANK_SEARCH_BUDGET_H
#define OUTFLANK_SEARCH_BUDGET_H

#include "search/search.h"
#include "search/tuning.h"

/* Seconds from the start of the search; HUGE_VAL where there is no limit. */
typedef struct {
    double target_s; /* The move's share of the clock. Near the end it may be past the limit. */
    double least_s;  /* What would be lost if it were saved, as in byo-yomi. */
    double limit_s;  /* When the search is stopped, whatever it is doing. */
    const Pace *pace;
} Budget;

/* How the search has gone so far, which tells how likely more of it is to change the move. */
typedef struct {
    int32_t steady; /* The iterations for which the best move has held. */
    Score lead;     /* Over the second best, when both were last scored; else 0. */
    double unrest;  /* From 0 to 1: how many recent iterations have not gone as expected. */
} Contest;

Budget budget_for_move(const SearchLimits *limits, const Rules *rules, int32_t empties);

/* Returns the time to plan for: the target, unless the limit comes first. */
double budget_planned_s(const Budget *budget);

/* Returns how long the move deserves. No iteration is to start after that. */
double budget_allowance_s(const Budget *budget, Contest contest);

#endif
