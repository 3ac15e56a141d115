/* puzzle_text.h - puzzles as they are asked for and given, over GTP and on the command line. */
#ifndef OUTFLANK_PROTOCOL_PUZZLE_TEXT_H
#define OUTFLANK_PROTOCOL_PUZZLE_TEXT_H

#include "base/error.h"
#include "base/text.h"
#include "outflank/practice.h"

/* Reads a number of empty squares, or a range such as "10-14", within `least` to `most`. The
 * message can follow the name of a flag. */
bool puzzle_parse_empties(const char *text, int32_t least, int32_t most, int32_t *low,
                          int32_t *high, Error *error);

/* Adds `position`, `to_move`, `empties`, `goal`, `answer`, `score`, `pv` and `moves` to the JSON
 * object that is open in `out`. */
void puzzle_json(Text *out, const Outflank *engine, const OutflankPuzzle *puzzle);

/* Adds `ply`, `played` and `missed`, for a puzzle from a game. */
void puzzle_json_history(Text *out, const Outflank *engine, const OutflankPuzzle *puzzle);

#endif
