/* progress.h - the line on standard error that shows how a match stands. */
#ifndef OUTFLANK_CLI_MATCH_PROGRESS_H
#define OUTFLANK_CLI_MATCH_PROGRESS_H

#include <stdio.h>

#include "match/scoreboard.h"
#include "match/settings.h"

typedef struct {
    FILE *stream;
    const MatchSettings *settings;
    bool live;      /* Each line replaces the last, on a terminal. */
    int live_width; /* Of the line that is there. */
    double started_s;
    double shown_s;
    uint32_t games_at_start;
} MatchProgress;

MatchProgress match_progress_start(FILE *stream, bool live, const MatchSettings *settings,
                                   const Scoreboard *board);

/* Shows a line if one is due. */
void match_progress_update(MatchProgress *progress, const Scoreboard *board);

/* Clears the way for other output. */
void match_progress_erase(MatchProgress *progress);

#endif
