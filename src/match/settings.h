/* settings.h - everything that describes a match. The strings belong to the caller. */
#ifndef OUTFLANK_MATCH_SETTINGS_H
#define OUTFLANK_MATCH_SETTINGS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/parse.h"
#include "board/position.h"
#include "match/outcome.h"
#include "match/sprt.h"
#include "record/notation.h"

enum { MATCH_GAMES_MAX = 10000000, MATCH_CONCURRENCY_MAX = 1024, MATCH_ADJUDICATE_MAX = 36 };

typedef struct {
    double total_s; /* 0 for no clock. */
    double increment_s;
} TimeControl;

typedef struct {
    const char *command;   /* With any "nboard:DEPTH:" or "gtp:" before it. */
    const char *directory; /* NULL for ours. */
    const char *setup;     /* Lines to send whenever it has been started; NULL for none. */
    TimeControl time;
} Entrant;

typedef struct {
    Entrant entrants[SIDE_COUNT];
    Rules rules;
    int32_t handicap_corners;
    Colour handicap_colour;
    Columns columns;
    int64_t seed;
    uint32_t games;             /* Of all shards together. */
    Shard shard;                /* Shares out pairs. */
    int32_t adjudicate_empties; /* A game is solved and ended at so many; 0 for never. */
    Sprt sprt;
    uint32_t concurrency;
    double patience_s; /* How long to wait for an answer that no clock limits. */
} MatchSettings;

static inline bool time_control_runs(TimeControl time)
{
    return time.total_s > 0;
}

/* Returns where games start, handicap included. */
Position settings_start(const MatchSettings *settings);

/* Returns how many of the games fall to this shard. */
uint32_t settings_shard_games(const MatchSettings *settings);

#endif
