/* messages.h - what `outflank match` says on standard error, and its closing report. */
#ifndef OUTFLANK_CLI_MATCH_MESSAGES_H
#define OUTFLANK_CLI_MATCH_MESSAGES_H

#include "cli/invocation.h"
#include "match/results.h"
#include "match/sprt.h"

void match_warn(const Invocation *invocation, const char *format, ...) PRINTF_LIKE(2, 3);

/* These two report a failure and return false. `line` is 0 when no one line is at fault. */
bool match_fail(const Invocation *invocation, const Error *error);
bool match_bad_file(const Invocation *invocation, const char *path, uint64_t line,
                    const Error *error);

/* Adds the games of `file` to `results`. Reports a failure, and warns of lines left out. */
bool match_read_results(const Invocation *invocation, const char *path, FILE *file,
                        Results *results);

/* Reports a failure if an engine or its files changed between runs. Under --mix-builds it warns. */
bool match_check_builds(const Invocation *invocation, const Results *results);

/* Prints the closing report, as JSON under --json. `stop` is as in Summary. Returns false if the
 * output is lost. */
bool match_print_results(const Invocation *invocation, const Results *results, Sprt sprt,
                         const SprtStop *stop);

#endif
