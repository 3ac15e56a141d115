/* scoreboard.h - the tallies of all pairings. */
#ifndef OUTFLANK_MATCH_SCOREBOARD_H
#define OUTFLANK_MATCH_SCOREBOARD_H

#include "base/error.h"
#include "match/schedule.h"
#include "match/tally.h"

typedef struct {
    Schedule schedule;
    Tally *tallies; /* By pairing. NULL before scoreboard_init(). */
    uint32_t games;
    uint32_t faults;
} Scoreboard;

bool scoreboard_init(Scoreboard *board, Schedule schedule, Error *error);

/* Accepts a zeroed Scoreboard. */
void scoreboard_release(Scoreboard *board);

bool scoreboard_has(const Scoreboard *board, uint32_t game);

/* Requires a game that it does not have. */
bool scoreboard_add(Scoreboard *board, const Outcome *outcome, Error *error);

#endif
