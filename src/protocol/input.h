/* input.h - lines of commands, from a person or a program. */
#ifndef OUTFLANK_PROTOCOL_INPUT_H
#define OUTFLANK_PROTOCOL_INPUT_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"

typedef enum {
    INPUT_LINE,
    INPUT_TOO_LONG, /* Reported as soon as it passes LINE_BYTES_MAX; the rest is then skipped. */
    INPUT_NOT_YET,  /* The wait ended, or a signal came. */
    INPUT_END,      /* Also when nobody reads the output any more. */
} InputStatus;

/* Set `in` and `out`, zero the rest, and end with input_release(). */
typedef struct {
    FILE *in;
    FILE *out;
    Text line; /* Tabs have become spaces, and other control characters are gone. */

    /* Private. */
    char buffer[4096];
    size_t filled;
    size_t used;
    size_t seen; /* Bytes of this line, dropped ones included. */
    bool delivered;
    bool skipping;
    bool ended;
} Input;

/* Reads into `input->line`, waiting up to `seconds`, which may be infinite. */
InputStatus input_read_line(Input *input, double seconds);

void input_release(Input *input);

#endif
