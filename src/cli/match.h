/* match.h - the parts of `outflank match`. */
#ifndef OUTFLANK_CLI_MATCH_H
#define OUTFLANK_CLI_MATCH_H

#include "cli/invocation.h"
#include "match/results.h"
#include "match/summary.h"

/* Plays the match that the command line has been found to describe. */
ExitStatus match_play(const Invocation *invocation, const MatchSettings *settings);

/* Changes `sprt` by the flags that were given. Reports a wrong one and returns false. */
bool match_read_test(const Invocation *invocation, Sprt *sprt);
bool match_has_test_flag(const Invocation *invocation);

/* Merges the results files that are the operands. */
ExitStatus match_report(const Invocation *invocation);

/* Adds the games of `file` to `results`. Reports a failure, and warns of lines left out. */
bool match_read_results(const Invocation *invocation, const char *path, FILE *file,
                        Results *results);

/* Reports what is wrong with a file, at `line` unless that is 0. Returns false. */
bool match_bad_file(const Invocation *invocation, const char *path, uint64_t line,
                    const Error *error);

void match_warn(const Invocation *invocation, const char *format, ...) PRINTF_LIKE(2, 3);

/* Prints the closing report, as JSON under --json. Returns false if the output is lost. */
bool match_print_summary(const Invocation *invocation, Summary summary);

#endif
