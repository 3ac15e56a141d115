/* move_line.h - the moves in a line that may hold other things, on a board of unstated size.
 *
 * All text here is folded (characters.h).
 */
#ifndef OUTFLANK_RECORD_MOVE_LINE_H
#define OUTFLANK_RECORD_MOVE_LINE_H

#include <stdbool.h>

#include "record/assumed.h"
#include "record/record.h"

/* Cuts `line` down to its moves, and returns where they start; or NULL if it is prose. Words may
 * stand before and after the moves, as in a link or a row of a table. A word among them, or one
 * that looks like a mistyped square, is kept so that reading it gives an error. */
const char *move_line_isolate(Text *line);

/* Returns whether what move_line_isolate() takes for prose is still mostly squares, as "fsd6" is.
 */
bool move_line_is_likely(const char *text);

/* Returns the end of the squares and passes that start `moves`. */
const char *move_line_end(const char *moves);

/* Resets `game` and plays `moves` from the standard or mirrored start. The size is that of
 * `assumed` if they are legal there, and otherwise the only size on which they are, unless
 * `assumed` is fixed. On failure `game` holds the attempt that got furthest. */
bool move_line_read(const char *moves, const Assumed *assumed, Game *game, Error *error);

#endif
