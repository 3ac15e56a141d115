/* crosstable.h - a tournament's ranking and crosstable, in words and in JSON. */
#ifndef OUTFLANK_MATCH_CROSSTABLE_H
#define OUTFLANK_MATCH_CROSSTABLE_H

#include "base/text.h"
#include "match/scoreboard.h"

/* `names` has one for each engine. If memory is short, `out` says so. */

/* Appends a line of type "match" for each pairing, then a "standing" for each engine. */
void crosstable_append_json(Text *out, const Scoreboard *board, const char *const names[]);

void crosstable_append_text(Text *out, const Scoreboard *board, const char *const names[]);

/* Appends one line, without its end, as summary_append_progress() does. */
void crosstable_append_progress(Text *out, const Scoreboard *board, uint32_t planned,
                                double games_per_s);

#endif
