/* effort.h - how hard a review searches, and how far its estimates can then be trusted. */
#ifndef OUTFLANK_REVIEW_EFFORT_H
#define OUTFLANK_REVIEW_EFFORT_H

#include "search/search.h"

typedef struct {
    SearchLimits first_look;  /* To find the best move, then to compare it with the one played. */
    SearchLimits deeper_look; /* The same again, for a suspected mistake. */
    SearchLimits survey;      /* For all the other legal moves. */

    /* With at most so many empty squares: */
    int32_t all_solved_empties; /* Every legal move is solved. */
    int32_t solved_empties;     /* The best move and the one played are solved. */
    int32_t tried_empties;      /* Those two are solved if `solving_nodes` suffice. */
    uint64_t solving_nodes;     /* For the whole ending. */
} Effort;

/* `limits` are the user's, and may all be zero. */
Effort effort_plan(const Rules *rules, SearchLimits limits);

/* Multiplies a node limit. Returns 0, which means no limit, if the product would overflow. */
uint64_t effort_nodes_times(uint64_t nodes, uint64_t factor);

/* Returns the usual error in the difference between two moves' estimates at `depth`. */
Score effort_noise(const Rules *rules, int32_t depth);

#endif
