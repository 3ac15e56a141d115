#include "text/lines.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

#include "base/utf8.h"
#include "text/characters.h"

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

LineReader line_reader_start(FILE *file)
{
    return (LineReader){.file = file};
}

LineReader line_reader_start_after(FILE *file, const uint8_t *prefix, size_t length)
{
    assert(length <= LINE_READER_PREFIX_MAX);
    LineReader reader = {.file = file, .prefix_length = length};
    memcpy(reader.prefix, prefix, length);
    return reader;
}

LineReader line_reader_start_in(const char *text)
{
    return (LineReader){.memory = text, .encoding = ENCODING_BYTES};
}

void line_reader_release(LineReader *reader)
{
    text_release(&reader->line);
}

void line_reader_repeat(LineReader *reader)
{
    reader->repeat = true;
}

void line_reader_repeat_from(LineReader *reader, const char *rest)
{
    reader->offset = (size_t)(rest - text_string(&reader->line));
    reader->repeat = true;
}

const char *line_reader_text(const LineReader *reader)
{
    return text_string(&reader->line) + reader->offset;
}

void line_reader_abandon(LineReader *reader)
{
    reader->ended = true;
    reader->repeat = false;
}

/* With no mark, the zero half of a first ASCII character gives UTF-16 away. */
static Encoding detect_encoding(LineReader *reader)
{
    while (reader->prefix_length < 2) {
        const int byte = getc(reader->file);
        if (byte == EOF) {
            return ENCODING_BYTES;
        }
        reader->prefix[reader->prefix_length++] = (uint8_t)byte;
    }
    const uint8_t first = reader->prefix[0];
    const uint8_t second = reader->prefix[1];
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
        return ENCODING_UTF16_LE;
    }
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) {
        return ENCODING_UTF16_BE;
    }
    return ENCODING_BYTES;
}

static int32_t next_byte(LineReader *reader)
{
    if (reader->prefix_used < reader->prefix_length) {
        return reader->prefix[reader->prefix_used++];
    }
    if (reader->file == NULL) {
        return *reader->memory != '\0' ? (uint8_t)*reader->memory++ : EOF;
    }
    return getc(reader->file);
}

/* Returns a byte, a 16-bit unit of UTF-16, or EOF. */
static int32_t next_unit(LineReader *reader)
{
    const int32_t first = next_byte(reader);
    if (reader->encoding == ENCODING_BYTES || first == EOF) {
        return first;
    }
    const int32_t second = next_byte(reader);
    if (second == EOF) {
        return UNICODE_REPLACEMENT;
    }
    return reader->encoding == ENCODING_UTF16_LE ? second << 8 | first : first << 8 | second;
}

/* `*high` carries the first half of a surrogate pair from one call to the next. */
static void append_utf16(Text *line, uint32_t unit, uint32_t *high)
{
    const bool is_high = utf16_is_high(unit);
    const bool is_low = utf16_is_low(unit);
    if (*high != 0 && is_low) {
        utf8_append(line, utf16_join(*high, unit));
    } else {
        if (*high != 0 || is_low) {
            utf8_append(line, UNICODE_REPLACEMENT);
        }
        if (!is_high && !is_low) {
            utf8_append(line, unit);
        }
    }
    *high = is_high ? unit : 0;
}

static bool is_binary(int32_t unit)
{
    return unit < '\t' || (unit > '\r' && unit < DOS_END_OF_FILE);
}

/* Reads up to the end of a line or of the file. */
static bool read_line(LineReader *reader, Error *error)
{
    uint32_t high = 0;
    for (int32_t unit = next_unit(reader); unit != EOF; unit = next_unit(reader)) {
        const bool second_of_crlf = reader->after_return && unit == '\n';
        reader->after_return = unit == '\r';
        if (second_of_crlf) {
            continue;
        }
        if (unit == '\n' || unit == '\r') {
            return true;
        }
        if (is_binary(unit)) {
            return FAIL(error, "this is binary data, not text");
        }
        unit = unit == DOS_END_OF_FILE ? ' ' : unit;
        if (reader->encoding == ENCODING_BYTES) {
            text_append_char(&reader->line, (char)unit);
        } else {
            append_utf16(&reader->line, (uint32_t)unit, &high);
        }
        if (reader->line.length > LINE_BYTES_MAX || reader->line.failed) {
            return FAIL(error, reader->line.failed ? "out of memory" : "the line is over 1 MiB");
        }
    }
    reader->ended = true;
    return reader->file == NULL || !ferror(reader->file) ||
           FAIL_AS(error, ERROR_SYSTEM, "cannot read: %s", strerror(errno));
}

/* Any line may start with a mark, since files get joined end to end. */
static void drop_mark(Text *line)
{
    uint32_t code = 0;
    const size_t length = utf8_decode(text_string(line), &code);
    if (length != 0 && code == BYTE_ORDER_MARK) {
        line->length -= length;
        memmove(line->bytes, line->bytes + length, line->length + 1);
    }
}

/* Text copied from a terminal may carry its colours. */
static void drop_colour_codes(Text *line)
{
    char *to = line->length == 0 ? NULL : strchr(line->bytes, '\x1B');
    if (to == NULL) {
        return;
    }
    for (const char *from = to; *from != '\0'; from++) {
        const size_t last =
            strncmp(from, "\x1B[", 2) == 0 ? 2 + strspn(from + 2, "0123456789;") : 0;
        if (last != 0 && from[last] == 'm') {
            from += last;
        } else {
            *to++ = *from;
        }
    }
    *to = '\0';
    line->length = (size_t)(to - line->bytes);
}

static ReadStatus advance(LineReader *reader, Error *error)
{
    reader->offset = 0;
    text_clear(&reader->line);
    if (reader->ended) {
        return READ_END;
    }
    if (reader->encoding == ENCODING_UNKNOWN) {
        reader->encoding = detect_encoding(reader);
    }
    const bool read = read_line(reader, error);
    if (read && reader->ended && reader->line.length == 0) {
        return READ_END;
    }
    reader->number++;
    if (!read || !(characters_repair(&reader->line) || FAIL_MEMORY(error))) {
        reader->ended = true;
        return READ_BAD;
    }
    drop_mark(&reader->line);
    drop_colour_codes(&reader->line);
    return READ_OK;
}

ReadStatus line_reader_next(LineReader *reader, Error *error)
{
    if (!reader->repeat) {
        reader->status = advance(reader, &reader->fault);
    }
    reader->repeat = false;
    if (reader->status == READ_BAD) {
        error_set(error, "%s", reader->fault.message);
    }
    return reader->status;
}
