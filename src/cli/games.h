/* games.h - what the subcommands that take a GAME share. */
#ifndef OUTFLANK_CLI_GAMES_H
#define OUTFLANK_CLI_GAMES_H

#include "cli/invocation.h"
#include "outflank/games.h"

/* Opens a file, `-` or a typed game. On failure returns NULL; see outflank_error(). */
OutflankGames *games_open_quietly(const Invocation *invocation, Outflank *engine, const char *game);

/* The same, and reports a failure. */
OutflankGames *games_open_operand(const Invocation *invocation, Outflank *engine, const char *game);

/* Reports the engine's error, which already names its place, and returns STATUS_BAD_INPUT. */
ExitStatus games_report_bad(const Invocation *invocation, const OutflankGames *games,
                            const Outflank *engine);

/* Says that --player matched nobody, and returns STATUS_BAD_INPUT. */
ExitStatus games_report_no_player(const Invocation *invocation, const char *name);

/* Takes the game back to just after the move that left `empties` empty squares. Returns false, and
 * leaves it alone, if it never had that many. */
bool games_rewind(Outflank *engine, int32_t empties);

#endif
