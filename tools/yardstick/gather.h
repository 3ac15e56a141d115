/* gather.h - picks the positions of a set from self-play. */
#ifndef OUTFLANK_YARDSTICK_GATHER_H
#define OUTFLANK_YARDSTICK_GATHER_H

#include "base/error.h"

/* Takes at most one position from each game: a close one, in which a short search finds two moves
 * about as good. They go to the two `halves` in turn. */
bool gather_run(const char *games_path, const char *const halves[2], Error *error);

#endif
