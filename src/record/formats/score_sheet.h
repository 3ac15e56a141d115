/* score_sheet.h - a board with the number of each move on its square, as tournaments record games.
 *
 * Squares are parted by spaces, bars, commas, semicolons or tabs. Row numbers, column letters and a
 * frame are optional, and the first four discs may be drawn or left out.
 */
#ifndef OUTFLANK_RECORD_FORMATS_SCORE_SHEET_H
#define OUTFLANK_RECORD_FORMATS_SCORE_SHEET_H

#include <stdbool.h>

#include "record/record.h"
#include "text/lines.h"

/* Returns whether `line` could be the first row of a sheet. */
bool score_sheet_is_row(const char *line);

/* Reads the sheet whose first row is the line just read. READ_END means that there is none, and
 * leaves `lines` where it was. `assumed` gives all the rules but the size. */
ReadStatus score_sheet_read(LineReader *lines, const Rules *assumed, Game *game, Error *error);

#endif
