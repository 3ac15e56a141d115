/* trace.h - shows what engines say, with no control character left in it. */
#ifndef OUTFLANK_MATCH_TRACE_H
#define OUTFLANK_MATCH_TRACE_H

#include <stdio.h>

#include "platform/process.h"

/* Writes "NAME < LINE" or "NAME > LINE". */
void trace_line(FILE *trace, const char *name, char direction, const char *line);

/* Copies the standard error of a process to the trace, on a thread of its own, so that an engine
 * never waits to write. */
typedef struct Relay Relay;

/* Requires a process that keeps its errors. Returns NULL if memory or threads are short. */
Relay *relay_start(Process *process, FILE *trace);

/* Copies what has been written so far, and releases `relay`, which may be NULL. */
void relay_end(Relay *relay);

#endif
