/* games.h - what the subcommands that take a GAME share. */
#ifndef OUTFLANK_CLI_GAMES_H
#define OUTFLANK_CLI_GAMES_H

#include "cli/invocation.h"
#include "outflank/games.h"
#include "record/game_reader.h"

/* Opens a file, `-` or a typed game. Reports a failure and returns NULL. */
OutflankGames *games_open_operand(const Invocation *invocation, Outflank *engine, const char *game);

/* Reports the engine's error, which already names its place, and returns STATUS_BAD_INPUT. */
ExitStatus games_report_bad(const Invocation *invocation, const OutflankGames *games,
                            const Outflank *engine);

/* Takes the game back to just after the move that left `empties` empty squares. Returns false, and
 * leaves it alone, if it never had that many. */
bool games_rewind(Outflank *engine, int32_t empties);

/* Opens a file, `-` or a typed game. Reports a failure and returns NULL. */
GameReader *games_open(const Invocation *invocation, const char *game);

/* Reports a message that already names its place, and returns STATUS_BAD_INPUT. */
ExitStatus games_report(const Invocation *invocation, const GameReader *reader, const Error *error);

/* Loads the game that --from names, if it is given. Reports a failure and returns false. */
bool games_load(const Invocation *invocation, Outflank *engine);

/* Saves the game to the file that --save names, if it is given. Reports a failure likewise. */
bool games_save(const Invocation *invocation, Outflank *engine);

#endif
