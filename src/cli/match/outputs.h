/* outputs.h - the files that a match writes: its results, and its games for other programs. */
#ifndef OUTFLANK_CLI_MATCH_OUTPUTS_H
#define OUTFLANK_CLI_MATCH_OUTPUTS_H

#include "cli/invocation.h"
#include "match/referee.h"
#include "record/game_writer.h"

/* Set the first two members, and zero the rest. */
typedef struct {
    const Invocation *invocation;
    const MatchSettings *settings;
    Text settings_line; /* The owner fills it in. */
    FILE *results;      /* NULL without --results. */
    FILE *games;        /* NULL without --save. */
    Format format;
} MatchOutputs;

/* Checks the flags that name them, and that none leads to an input or to the other. */
bool match_outputs_check(MatchOutputs *outputs, Error *error);

/* Opens both and writes the settings, once the format of --save is known to hold the games. */
bool match_outputs_open(MatchOutputs *outputs, bool has_positions, Error *error);

/* Appends the game of `game_line` to both. */
bool match_outputs_add(const MatchOutputs *outputs, const char *game_line, Error *error);

void match_outputs_close(MatchOutputs *outputs);

#endif
