/* position_line.h - a line that starts with a position, and may go on with moves, scores and a
 * comment. */
#ifndef OUTFLANK_RECORD_POSITION_LINE_H
#define OUTFLANK_RECORD_POSITION_LINE_H

#include <stdbool.h>

#include "record/assumed.h"
#include "record/formats/csv.h"
#include "record/problem.h"

/* Resets `game` to a game that starts from `start`, on a board of `size`. */
void position_line_start(Game *game, const Assumed *assumed, int32_t size, const Position *start);

/* Reads the position and any moves at the start of folded `*text`, and steps past them. With a
 * `problem`, which may be NULL, the scores are read too, and a ';' ends the moves. `table` is
 * that of which the line is a row, or NULL. */
bool position_line_read(const char **text, const Assumed *assumed, const CsvLayout *table,
                        Game *game, Problem *problem, Error *error);

#endif
