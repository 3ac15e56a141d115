/* pgn.h - Portable Game Notation as Othello sites use it: tags, then numbered moves. */
#ifndef OUTFLANK_RECORD_FORMATS_PGN_H
#define OUTFLANK_RECORD_FORMATS_PGN_H

#include <stdbool.h>

#include "record/record.h"
#include "text/lines.h"

/* The tags that hold unequal time controls. */
extern const char *const PGN_CLOCK_TAGS[COLOUR_COUNT];

/* Returns whether `line` starts like [Name "value"]. */
bool pgn_is_tag(const char *line);

/* Reads the game whose first tag is the next line. It ends at its result, the next game's tags or
 * the end of the file, and is read that far even if it is bad. `assumed` gives the rules if there
 * is no Variant tag. */
bool pgn_read(LineReader *lines, const Rules *assumed, Game *game, Error *error);

/* Appends the game and an empty line. Fails, appending nothing, unless it is standard 8x8. */
bool pgn_write(Text *out, const Game *game, Error *error);

#endif
