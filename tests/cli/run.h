/* run.h - runs the program inside a test. */
#ifndef OUTFLANK_TESTS_CLI_RUN_H
#define OUTFLANK_TESTS_CLI_RUN_H

#include "cli/cli.h"

/* Zero it before the first use, and end with run_release(). */
typedef struct {
    ExitStatus status;
    char *out;
    char *err;
} Run;

/* `words` ends with NULL. Replaces what `run` held. */
void run_on_stream(Run *run, FILE *in, const char *const words[]);
void run_on_text(Run *run, const char *input, const char *const words[]);

#define RUN(run, input, ...) run_on_text(run, input, (const char *const[]){__VA_ARGS__, NULL})

void run_release(Run *run);

/* Fails the test unless `text` holds `part`. Returns what follows it. */
const char *expect_part(const char *text, const char *part);

#endif
