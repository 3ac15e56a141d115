/* games.h - what the subcommands that take a GAME share. */
#ifndef OUTFLANK_CLI_GAMES_H
#define OUTFLANK_CLI_GAMES_H

#include "cli/invocation.h"
#include "outflank/games.h"

/* The flags that choose games by their tags, for a subcommand's table. It adds its own --game. */
/* clang-format off */
#define GAMES_FILTER_FLAGS \
    {"year", "YEARS", "Only the games of those years, such as 2019-2024"}, \
    {"event", "WORDS", "Only those whose event has these words"}, \
    {"player", "NAME", "Only those of that player; a surname is enough, and =NAME is exact"}, \
    {"as", "black|white", "Only those in which the player had that colour"}, \
    {"against", "NAME", "Only those against that opponent"}

#define GAMES_NUMBER_FLAG {"game", "NUMBERS", "Only these games of each file, such as 3-5,9"}
/* clang-format on */

bool games_is_filter(const Setting *setting);

/* Returns the name of the first of the flags above that was given, or NULL. */
const char *games_first_filter(const Invocation *invocation);

/* Makes the filter that those flags ask for. If the value of --game is `other_word`, such as
 * "random", it is left to the caller; `other_word` may be NULL. Reports wrong usage and returns
 * NULL. */
OutflankFilter *games_create_filter(const Invocation *invocation, const char *other_word);

/* Call it after the last game. Warns of a name that fitted several people. If the filter accepted
 * nothing, says why and returns false. */
bool games_report_filter(const Invocation *invocation, OutflankFilter *filter);

/* Opens a file, `-` or a typed game. On failure returns NULL; see outflank_error(). */
OutflankGames *games_open_quietly(const Invocation *invocation, Outflank *engine, const char *game);

/* The same, and reports a failure. */
OutflankGames *games_open_operand(const Invocation *invocation, Outflank *engine, const char *game);

/* Reports the engine's error, which already names its place, and returns STATUS_BAD_INPUT. */
ExitStatus games_report_bad(const Invocation *invocation, const OutflankGames *games,
                            const Outflank *engine);

/* Takes the game back to just after the move that left `empties` empty squares. Returns false, and
 * leaves it alone, if it never had that many. */
bool games_rewind(Outflank *engine, int32_t empties);

#endif
