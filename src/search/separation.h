/* separation.h - finds the best move without its score.
 *
 * Most of a principal variation search goes on the best move's exact score. To choose a move, it is
 * enough to find a bar that this move clears and no other does, as in Rutko's best node search.
 * Both proofs are then cheap, since ProbCut cuts more the further a score lies from the bound.
 */
#ifndef OUTFLANK_SEARCH_SEPARATION_H
#define OUTFLANK_SEARCH_SEPARATION_H

#include "search/root.h"

/* Returns the first bar to try, after root_iterate() has scored the two best moves. */
Score separation_first_bar(const Root *root);

/* Puts first a move that is the best at `draft`, or within SEPARATION_TOLERANCE of it. It starts
 * from `*bar`, and leaves there the one that served. Scores change only as far as the bounds found
 * require. Returns the number of bars tried, or 0 if the pool stopped first; the ranking then holds
 * whatever had been learnt. Requires two moves, and a draft that does not solve. */
int32_t separation_iterate(Root *root, Draft draft, Score *bar);

#endif
