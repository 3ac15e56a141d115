/* lines.h - the lines of a text file as UTF-8, however it was saved.
 *
 * Reads UTF-8 and UTF-16 of either byte order, with or without a byte-order mark, and takes bytes
 * that are not UTF-8 for Windows-1252. A line ends at LF, CRLF or CR. Nothing is read ahead of the
 * line that is returned, so a pipe is answered line by line.
 */
#ifndef OUTFLANK_TEXT_LINES_H
#define OUTFLANK_TEXT_LINES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/text.h"

enum { LINE_BYTES_MAX = 1 << 20, LINE_READER_PREFIX_MAX = 16 };

/* So many lines or bytes with nothing to read in them end a file, which may be endless. */
enum { IDLE_LINES_MAX = 100000, IDLE_BYTES_MAX = 16 << 20 };

/* What every reader of a stream answers. After READ_BAD the caller may read on: it gets the next
 * item, or READ_END if the fault leaves no way forward. */
typedef enum { READ_OK, READ_BAD, READ_END } ReadStatus;

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

typedef struct {
    Text line;       /* The last line read, without its ending. */
    uint64_t number; /* Of that line, from 1. */

    /* Private. */
    FILE *file; /* NULL when reading `memory`. */
    const char *memory;
    uint8_t prefix[LINE_READER_PREFIX_MAX];
    size_t prefix_length;
    size_t prefix_used;
    Encoding encoding;
    size_t offset;
    ReadStatus status;
    Error fault;
    bool after_return;
    bool repeat;
    bool ended;
} LineReader;

/* `file` stays the caller's, and should be open in binary mode. */
LineReader line_reader_start(FILE *file);

/* The same, when up to LINE_READER_PREFIX_MAX bytes were already taken from `file`. */
LineReader line_reader_start_after(FILE *file, const uint8_t *prefix, size_t length);

/* Reads the lines of `text`, which must outlive the reader. */
LineReader line_reader_start_in(const char *text);

void line_reader_release(LineReader *reader);

/* Reads into `reader->line`. A line over LINE_BYTES_MAX, binary data or a failed read is READ_BAD
 * and ends the file, so endless input is refused at once. The message has no line number. */
ReadStatus line_reader_next(LineReader *reader, Error *error);

/* Returns the line just read; after line_reader_repeat_from(), only the rest of it. */
const char *line_reader_text(const LineReader *reader);

/* Makes the next call give the same answer again, be it a line, a fault or the end. */
void line_reader_repeat(LineReader *reader);

/* The same for the part of the line from `rest`, which points into it. */
void line_reader_repeat_from(LineReader *reader, const char *rest);

/* Ends the file here. */
void line_reader_abandon(LineReader *reader);

#endif
