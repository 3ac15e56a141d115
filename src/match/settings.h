/* settings.h - everything that describes a match. The strings belong to the caller. */
#ifndef OUTFLANK_MATCH_SETTINGS_H
#define OUTFLANK_MATCH_SETTINGS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/parse.h"
#include "board/position.h"
#include "game/clock.h"
#include "match/schedule.h"
#include "match/sprt.h"
#include "record/notation.h"

enum { MATCH_CONCURRENCY_MAX = 1024, MATCH_ADJUDICATE_MAX = 36 };

typedef struct {
    const char *command;   /* With any "nboard:DEPTH:" or "gtp:" before it. */
    const char *name;      /* NULL to go by the command. */
    const char *directory; /* NULL for ours. */
    const char *setup;     /* Lines to send whenever it has been started; NULL for none. */
    TimeControl time;      /* None, or with an increment. */
} Entrant;

typedef struct {
    Schedule schedule;
    const Entrant *entrants; /* One for each engine. */
    Rules rules;
    int32_t handicap_corners;
    Colour handicap_colour;
    Columns columns;
    int64_t seed;
    uint32_t games;             /* For each pairing, of all shards together. */
    Shard shard;                /* Shares out rounds. */
    int32_t adjudicate_empties; /* A game is solved and ended at so many; 0 for never. */
    Sprt sprt;
    uint32_t concurrency;
    double patience_s; /* How long to wait for an answer that no clock limits. */
} MatchSettings;

static inline bool entrant_has_clock(const Entrant *entrant)
{
    return entrant->time.timing != TIMING_NONE;
}

static inline const char *entrant_name(const Entrant *entrant)
{
    return entrant->name != NULL ? entrant->name : entrant->command;
}

/* Returns where games start, handicap included. */
Position settings_start(const MatchSettings *settings);

/* Returns the most games that each pairing may have. */
uint32_t settings_games_max(Schedule schedule);

/* Returns how many games, of all pairings, fall to this shard. */
uint32_t settings_shard_games(const MatchSettings *settings);

#endif
