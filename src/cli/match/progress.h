/* progress.h - the line on standard error that shows how a match stands. */
#ifndef OUTFLANK_CLI_MATCH_PROGRESS_H
#define OUTFLANK_CLI_MATCH_PROGRESS_H

#include <stdio.h>

#include "cli/status_line.h"
#include "match/scoreboard.h"
#include "match/settings.h"

typedef struct {
    StatusLine line;
    const MatchSettings *settings;
    uint32_t games_at_start;
} MatchProgress;

MatchProgress match_progress_start(FILE *stream, bool live, const MatchSettings *settings,
                                   const Scoreboard *board);

/* Shows a line if one is due. */
void match_progress_update(MatchProgress *progress, const Scoreboard *board);

#endif
