/* sgf.h - the Smart Game Format, game type 2. */
#ifndef OUTFLANK_RECORD_FORMATS_SGF_H
#define OUTFLANK_RECORD_FORMATS_SGF_H

#include <stdbool.h>

#include "record/record.h"

/* The property that holds each tag. */
extern const char *const SGF_TAG_KEYS[TAG_COUNT];

/* Reads the bracketed game in `text`, with its variations. Squares may be spelled fe or f5.
 * `assumed` gives the rules if there is no RU. On failure `game` holds nothing of use. */
bool sgf_read(const char *text, const Rules *assumed, Game *game, Error *error);

/* Appends the game as Quarry would write it, with no empty line. SGF holds every game. */
void sgf_write(Text *out, const Game *game);

#endif
