/* frontier.h - the last ply of the midgame, whose children are leaves. Compiled for each variant.
 */
#ifndef OUTFLANK_SEARCH_FRONTIER_H
#define OUTFLANK_SEARCH_FRONTIER_H

#include "search/context.h"

/* Returns a blend of the best child's static score and the board's own. It fails soft. Requires
 * that `moves` has one. */
#define frontier_search VARIANT_NAME(frontier_search)
Score frontier_search(Context *context, Board board, Bits moves, int32_t empties, Score alpha,
                      Score beta, Square *best_move);

#endif
