/* raw_lines.h - cuts a file into lines of bytes, for lines.h. UTF-16 comes out as UTF-8. */
#ifndef OUTFLANK_TEXT_RAW_LINES_H
#define OUTFLANK_TEXT_RAW_LINES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/text.h"
#include "text/encoding.h"

enum { LINE_BYTES_MAX = 1 << 20, LINE_READER_PREFIX_MAX = 16 };

/* Reading gives up after this many lines or bytes that hold nothing, since input may be endless. */
enum { IDLE_LINES_MAX = 100000, IDLE_BYTES_MAX = 16 << 20 };

/* What every reader of a stream answers. After READ_BAD the caller may read on: it gets the next
 * item, or READ_END if the fault leaves no way forward. */
typedef enum { READ_OK, READ_BAD, READ_END } ReadStatus;

static inline ReadStatus read_status(bool read)
{
    return read ? READ_OK : READ_BAD;
}

typedef struct {
    FILE *file; /* NULL when reading `memory`. */
    const char *memory;
    uint8_t prefix[LINE_READER_PREFIX_MAX]; /* Bytes that were already taken from `file`. */
    size_t prefix_length;
    size_t prefix_used;
    CodeUnits units; /* A byte-order mark overrules it. */
    bool started;
    size_t zeros; /* In a row, so far. */
    bool after_return;
    bool ended;
} RawLines;

/* Replaces `line` by the next one, without its ending. READ_BAD ends the file. */
ReadStatus raw_lines_next(RawLines *lines, bool zeros_end_line, Text *line, Error *error);

#endif
