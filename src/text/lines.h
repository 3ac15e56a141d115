/* lines.h - the lines of a text file as UTF-8, however it was saved.
 *
 * Reads UTF-8 and UTF-16 of either byte order, with or without a byte-order mark, and takes bytes
 * that are not UTF-8 for Windows-1252. A line ends at LF, CRLF or CR. Nothing is read ahead of the
 * line that is asked for, so a pipe is answered line by line.
 */
#ifndef OUTFLANK_TEXT_LINES_H
#define OUTFLANK_TEXT_LINES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/text.h"
#include "text/raw_lines.h"

/* The name of a character set; "" stands for UTF-8 and Windows-1252, as above. */
typedef struct {
    char name[48];
} Charset;

typedef struct {
    Text bytes;
    Charset charset; /* In which they were read. */
    bool is_utf8;
    bool has_shifts; /* As ISO 2022 has, whose bytes are all ASCII. */
} RawLine;

typedef struct {
    bool is_set;
    bool is_passed; /* Only then do `line` and `raw` hold the marked line. */
    Text line;
    RawLine raw;
    uint64_t number;
    size_t offset;
    size_t kept_used;
} LineMark;

typedef struct {
    Text line;       /* The last line read, without its ending. */
    uint64_t number; /* Of that line, from 1. */

    /* Set it to have up to IDLE_BYTES_MAX zeros in a row, as a power cut leaves, end a line. */
    bool zeros_end_line;

    /* Private. */
    RawLines source;
    RawLine raw;
    Charset charset;
    size_t offset;
    ReadStatus status;
    bool repeat;
    Error fault;
    bool fault_due; /* It was met while looking ahead. */
    LineMark mark;
    Text kept; /* The lines read since a mark, each ending in NUL. */
    size_t kept_used;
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

/* To look ahead, mark the line just read. Rewinding makes it the line just read again; unmarking
 * stays where the reader is. The caller bounds how far it looks, since those lines are kept. */
void line_reader_mark(LineReader *reader);
void line_reader_rewind(LineReader *reader);
void line_reader_unmark(LineReader *reader);

/* Returns whether the bytes of the line just read are in some other set than UTF-8. */
bool line_reader_is_foreign(const LineReader *reader);

/* Reads the line just read again from `from`, which is its start or a '(' in it, and the next
 * lines, in `charset`. line_reader_text() then starts there, even if the system lacks that set. */
bool line_reader_use_charset(LineReader *reader, Charset charset, const char *from, Error *error);

/* Goes back to UTF-8, from the next line. */
void line_reader_end_charset(LineReader *reader);

#endif
