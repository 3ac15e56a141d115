/* process.h - a child process, spoken to through its standard input and output.
 *
 * The child, and whatever it starts, ends when this process does, however that happens. Ctrl-C on
 * the terminal does not reach it. One thread at a time may use a Process.
 */
#ifndef OUTFLANK_PLATFORM_PROCESS_H
#define OUTFLANK_PLATFORM_PROCESS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

typedef struct Process Process;

typedef struct {
    const char *const *words; /* The program, its arguments, then NULL. A bare name uses PATH. */
    const char *directory;    /* Where it runs, and where a relative program is; NULL for here. */
    bool shows_errors;        /* It shares our standard error, which is otherwise discarded. */
} ProcessPlan;

/* Returns NULL, with the cause, if the program cannot be started. The ISO-only build never can. */
Process *process_start(const ProcessPlan *plan, Error *error);

/* Each waits at most `seconds` and returns false once the child's end is closed. Otherwise
 * `*count` is the number of bytes moved, which is 0 if the wait ended first. */
bool process_write(Process *process, const char *bytes, size_t length, double seconds,
                   size_t *count);
bool process_read(Process *process, char *bytes, size_t capacity, double seconds, size_t *count);

/* Closes the child's input, gives it `grace_s` to exit, kills what is left and releases `process`,
 * which may be NULL. Says in `fate`, unless that is NULL, how it ended: "exited with status 3". */
void process_end(Process *process, double grace_s, Error *fate);

#endif
