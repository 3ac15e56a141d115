/* continuation.h - tells a transcript that runs over several lines from one game a line.
 *
 * A line belongs to the game before it when its moves are legal there and are not a game of their
 * own. Where both readings are legal, move numbers, later lines or the layout of earlier games
 * decide, or it is an error.
 */
#ifndef OUTFLANK_RECORD_CONTINUATION_H
#define OUTFLANK_RECORD_CONTINUATION_H

#include <stdbool.h>

#include "record/assumed.h"
#include "record/record.h"
#include "text/lines.h"

/* Adds to `game` the moves of those next lines that go on with it. After a failure the rest of
 * that game has been skipped. `*one_a_line` says whether the file's last game took one line, and is
 * brought up to date. */
bool continuation_read(LineReader *lines, const Assumed *assumed, Game *game, bool *one_a_line,
                       Error *error);

#endif
