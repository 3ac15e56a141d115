/* effort.h - how hard a review searches, and how far its estimates can then be trusted. */
#ifndef OUTFLANK_REVIEW_EFFORT_H
#define OUTFLANK_REVIEW_EFFORT_H

#include "search/search.h"

typedef struct {
    SearchLimits first_look;  /* At the best move, and then at that and the one played. */
    SearchLimits deeper_look; /* The same again, for a suspected mistake. */
    SearchLimits survey;      /* Of all the other moves. */

    int32_t all_solved_empties; /* From here every legal move is solved, */
    int32_t solved_empties;     /* from here the best one and the one played, */
    int32_t tried_empties;      /* and from here those two, while `solving_nodes` last. */
    uint64_t solving_nodes;
} Effort;

/* `limits` are the user's, and may all be zero. */
Effort effort_plan(const Rules *rules, SearchLimits limits);

/* Multiplies a limit. Past the greatest, or from 0, there is none. */
uint64_t effort_nodes_times(uint64_t nodes, uint64_t factor);

/* Returns the usual error in the difference between two moves' estimates at `depth`. */
Score effort_noise(const Rules *rules, int32_t depth);

#endif
