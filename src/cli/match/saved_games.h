/* saved_games.h - `outflank match --save`: each game, in a format that other programs read. */
#ifndef OUTFLANK_CLI_MATCH_SAVED_GAMES_H
#define OUTFLANK_CLI_MATCH_SAVED_GAMES_H

#include "cli/outputs.h"
#include "match/settings.h"
#include "record/game_writer.h"

/* The owner sets the first three members, and closes the file. */
typedef struct {
    const MatchSettings *settings;
    const Text *settings_line;
    Format format;
    OutputFile *file; /* NULL without --save; the calls that add games then do nothing. */
} SavedGames;

/* Opens the file, unless its format cannot hold the match's rules or openings. */
bool saved_games_open(SavedGames *saved, const Invocation *invocation, bool has_positions,
                      Error *error);

/* Appends the game of a line of the results. */
bool saved_games_add(const SavedGames *saved, const char *game_line, Error *error);

/* Appends the games of a results file that the file lacks, as after a full disk. */
bool saved_games_catch_up(const SavedGames *saved, const char *results_path, Error *error);

#endif
