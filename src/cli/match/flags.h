/* flags.h - reads the settings of a match from the command line.
 *
 * Each function that reads reports a wrong value, and returns false.
 */
#ifndef OUTFLANK_CLI_MATCH_FLAGS_H
#define OUTFLANK_CLI_MATCH_FLAGS_H

#include "cli/invocation.h"
#include "match/settings.h"

/* The settings, and what they point to. End with match_flags_release() whatever the outcome. */
typedef struct {
    MatchSettings settings;
    Entrant entrants[MATCH_ENGINES_MAX];
    Text setups[MATCH_ENGINES_MAX];
    Text names[MATCH_ENGINES_MAX];
} MatchFlags;

bool match_flags_read(const Invocation *invocation, MatchFlags *out);
void match_flags_release(MatchFlags *flags);

/* Changes `sprt` by the flags that were given. */
bool match_flags_read_test(const Invocation *invocation, Schedule schedule, Sprt *sprt);

bool match_flags_read_adjudication(const Invocation *invocation, int32_t *empties);

/* Returns whether `name` is a flag of the SPRT, and whether any such was given. */
bool match_flags_is_test(const char *name);
bool match_flags_have_test(const Invocation *invocation);

#endif
