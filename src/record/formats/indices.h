/* indices.h - a game as a list of square numbers, as OpenSpiel writes it: `[37, 43, 18]`.
 *
 * Squares count row by row from 0, which is a1. The number after the last square is a pass.
 */
#ifndef OUTFLANK_RECORD_FORMATS_INDICES_H
#define OUTFLANK_RECORD_FORMATS_INDICES_H

#include <stdbool.h>

#include "record/assumed.h"
#include "record/record.h"
#include "text/lines.h"

/* Returns whether `text` starts with a game, and not with other numbers such as a score or a date.
 */
bool indices_recognise(const char *text, const Assumed *assumed);

/* Resets `game` and plays the list in `text`, up to any closing bracket. */
bool indices_read_text(const char *text, const Assumed *assumed, Game *game, Error *error);

/* Reads the list that starts the line just read, and leaves what follows its closing bracket to be
 * read. A list in brackets may run over several lines. With `expected`, any line of numbers counts
 * as a game. READ_END means that this is none, and leaves `lines` where it was. */
ReadStatus indices_read(LineReader *lines, const Assumed *assumed, bool expected, Game *game,
                        Error *error);

#endif
