/* process.h - a child process, spoken to through its standard input and output.
 *
 * The child, and whatever it starts, ends when this process does, however that happens. Ctrl-C on
 * the terminal does not reach it. One thread at a time may use a Process, except that another
 * may read its errors.
 */
#ifndef OUTFLANK_PLATFORM_PROCESS_H
#define OUTFLANK_PLATFORM_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "base/error.h"

typedef struct Process Process;

typedef struct {
    const char *const *words; /* The program, its arguments, then NULL. A bare name uses PATH. */
    const char *directory;    /* Where it runs, and where a relative program is; NULL for here. */
    bool keeps_errors;        /* Its standard error must be read; otherwise that is discarded. */
} ProcessPlan;

/* Returns NULL, with the cause, if the program cannot be started. The ISO-only build never can.
 * The code is ERROR_MEMORY when the system is short of something, and the program is not at fault.
 */
Process *process_start(const ProcessPlan *plan, Error *error);

/* Opens for reading the file that process_start() would run. Returns NULL if it cannot. */
FILE *process_open_program(const ProcessPlan *plan);

/* Each waits at most `seconds` and returns false once the child's end is closed. Otherwise
 * `*count` is the number of bytes moved, which is 0 if the wait ended first. */
bool process_write(Process *process, const char *bytes, size_t length, double seconds,
                   size_t *count);
bool process_read(Process *process, char *bytes, size_t capacity, double seconds, size_t *count);
bool process_read_errors(Process *process, char *bytes, size_t capacity, double seconds,
                         size_t *count);

/* Closes the child's input, gives it `grace_s` to exit, kills what is left and releases `process`,
 * which may be NULL. Says in `fate`, unless that is NULL, how it ended: "exited with status 3". */
void process_end(Process *process, double grace_s, Error *fate);

#endif
