/* server.h - serves an engine over GTP, or over the NBoard protocol if the first line asks. */
#ifndef OUTFLANK_PROTOCOL_SERVER_H
#define OUTFLANK_PROTOCOL_SERVER_H

#include <stdbool.h>
#include <stdio.h>

#include "outflank/outflank.h"

/* Reads on the calling thread and answers on another, until `quit` or the end of the input. If `in`
 * is a terminal, Ctrl-C stops a search. Returns false if the output could not be written. */
bool server_run(Outflank *engine, FILE *in, FILE *out, FILE *err);

#endif
