/* lines.h - the lines of a text file, as UTF-8.
 *
 * The character set is the one that a byte-order mark gives, else one that the caller found
 * declared in the text, else the one given at the start. A line ends at LF, CRLF or CR. Nothing is
 * read ahead of the line that is asked for, so a pipe is answered line by line.
 *
 * A line whose bytes do not fit the set is still returned, since a declaration may come later in
 * it. It is then not valid UTF-8, and line_reader_check_encoding() reports it.
 */
#ifndef OUTFLANK_TEXT_LINES_H
#define OUTFLANK_TEXT_LINES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/text.h"
#include "text/raw_lines.h"

/* How a character set came to be used. */
typedef enum { ENCODING_FROM_OPTION, ENCODING_FROM_CA, ENCODING_FROM_MARK } EncodingOrigin;

typedef struct {
    Encoding encoding;
    EncodingOrigin origin;
} Decoding;

/* A line before it was decoded. */
typedef struct {
    Text bytes;
    Decoding decoding;
    bool follows_blank;
    bool fits;
    size_t checked; /* How much of the decoded line has been searched for misfits. */
} RawLine;

/* A misfit: a line with bytes that are not valid in its character set. */
typedef struct {
    uint64_t number; /* 0 if there is none. */
    Decoding decoding;
} Misfit;

typedef struct {
    bool is_set;
    bool is_passed; /* Only then do `line` and `raw` hold the marked line. */
    Text line;
    RawLine raw;
    uint64_t number;
    size_t offset;
    size_t kept_used;
    Misfit misfit;
} LineMark;

typedef struct {
    Text line;       /* The last line read, without its ending. */
    uint64_t number; /* Of that line, from 1. */

    /* Set it to have up to IDLE_BYTES_MAX zeros in a row, as a power cut leaves, end a line. */
    bool zeros_end_line;

    /* Private. */
    RawLines source;
    RawLine raw;
    Decoding usual;
    Decoding decoding; /* For the next line. */
    Misfit misfit;     /* The first that is not yet reported. */
    size_t offset;
    ReadStatus status;
    bool repeat;
    Error fault;
    bool fault_due; /* It was met while looking ahead. */
    LineMark mark;
    Text kept; /* The lines read since a mark, each ending in NUL. */
    size_t kept_used;
} LineReader;

/* Reads UTF-8. `file` stays the caller's, and should be open in binary mode. */
LineReader line_reader_start(FILE *file);

/* The same in `encoding`, when up to LINE_READER_PREFIX_MAX bytes were already taken from `file`.
 */
LineReader line_reader_start_after(FILE *file, const uint8_t *prefix, size_t length,
                                   const Encoding *encoding);

/* Reads the lines of `text`, which must outlive the reader. If it is valid UTF-8 it has been
 * decoded already, and neither `encoding` nor a declaration applies. */
LineReader line_reader_start_in(const char *text, const Encoding *encoding);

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

/* Makes line_reader_text() start at `rest`, which points into the line just read. */
void line_reader_skip_to(LineReader *reader, const char *rest);

/* Returns whether the line before the one just read held nothing but spaces. */
bool line_reader_follows_blank(const LineReader *reader);

/* Ends the file here. */
void line_reader_abandon(LineReader *reader);

/* To look ahead, mark the line just read. Rewinding makes it the line just read again; unmarking
 * stays where the reader is. The caller bounds how far it looks, since those lines are kept. */
void line_reader_mark(LineReader *reader);
void line_reader_rewind(LineReader *reader);
void line_reader_unmark(LineReader *reader);

/* Decodes the line just read again from `from`, which is its start or a '(' in it, and the lines
 * after it, in the set that SGF's CA names. An empty name means the file's usual set.
 * line_reader_text() then starts at that place. Returns false if memory is short. */
bool line_reader_declare(LineReader *reader, const Encoding *encoding, const char *from);

/* Goes back to the file's usual set, from the next line. */
void line_reader_end_declaration(LineReader *reader);

/* Fails, naming the line and the cure, if bytes that were read since the last call do not fit their
 * character set. Text that is to be repeated does not count yet. */
bool line_reader_check_encoding(LineReader *reader, Error *error);

#endif
