/* ggf.h - the Generic Game Format of the GGS server and of NBoard. */
#ifndef OUTFLANK_RECORD_FORMATS_GGF_H
#define OUTFLANK_RECORD_FORMATS_GGF_H

#include <stdbool.h>

#include "record/record.h"

/* Returns whether `text`, one bracketed game, is GGF and not SGF. */
bool ggf_recognise(const char *text);

/* Reads the game that starts at the first "(;" of `text`, with its clocks, times and scores. The
 * rules are the standard ones, or anti if its type says so. On failure `game` holds nothing of
 * use. */
bool ggf_read(const char *text, Game *game, Error *error);

/* Appends the game as one line that NBoard can open, with clocks rounded down to whole seconds.
 * Fails, appending nothing, on rules that GGF cannot name. */
bool ggf_write(Text *out, const Game *game, Error *error);

#endif
