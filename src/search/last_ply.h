/* last_ply.h - the last ply of the midgame, where neither the table nor sorting by the evaluation
 * would repay its cost. Compiled for each variant.
 */
#ifndef OUTFLANK_SEARCH_LAST_PLY_H
#define OUTFLANK_SEARCH_LAST_PLY_H

#include "search/context.h"

/* Returns the best static score among `moves`, or the first that reaches `beta`, and its move. */
#define search_last_ply VARIANT_NAME(search_last_ply)
Score search_last_ply(Context *context, Board board, Bits moves, int32_t empties, Score alpha,
                      Score beta, Square *best_move);

#endif
