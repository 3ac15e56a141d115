#include "text/raw_lines.h"

#include <errno.h>
#include <string.h>

#include "base/utf8.h"
#include "platform/charset.h"

enum { DOS_END_OF_FILE = 0x1A, LONE_SURROGATE = 0xDC00 };

static void read_byte_order_mark(RawLines *lines)
{
    while (lines->prefix_length < 2) {
        const int byte = getc(lines->file);
        if (byte == EOF) {
            return;
        }
        lines->prefix[lines->prefix_length++] = (uint8_t)byte;
    }
    if (lines->prefix[0] == 0xFF && lines->prefix[1] == 0xFE) {
        lines->units = UNITS_UTF16_LE;
    } else if (lines->prefix[0] == 0xFE && lines->prefix[1] == 0xFF) {
        lines->units = UNITS_UTF16_BE;
    } else if (lines->prefix[0] == 0xEF && lines->prefix[1] == 0xBB) {
        lines->units = UNITS_BYTES;
    }
}

static int32_t next_byte(RawLines *lines)
{
    if (lines->prefix_used < lines->prefix_length) {
        return lines->prefix[lines->prefix_used++];
    }
    if (lines->file == NULL) {
        return *lines->memory != '\0' ? (uint8_t)*lines->memory++ : EOF;
    }
    return getc(lines->file);
}

/* Returns a byte, a 16-bit unit of UTF-16, or EOF. */
static int32_t next_unit(RawLines *lines)
{
    const int32_t first = next_byte(lines);
    if (lines->units == UNITS_BYTES || first == EOF) {
        return first;
    }
    const int32_t second = next_byte(lines);
    if (second == EOF) {
        return LONE_SURROGATE;
    }
    return lines->units == UNITS_UTF16_LE ? second << 8 | first : first << 8 | second;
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
            text_append_char(line, CHARSET_MISFIT);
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
static bool read_line(RawLines *lines, bool zeros_end_line, Text *line, Error *error)
{
    uint32_t high = 0;
    for (int32_t unit = next_unit(lines); unit != EOF; unit = next_unit(lines)) {
        const bool second_of_crlf = lines->after_return && unit == '\n';
        lines->after_return = unit == '\r';
        lines->zeros = unit == 0 ? lines->zeros + 1 : 0;
        const bool is_gap = unit == 0 && zeros_end_line && lines->zeros <= IDLE_BYTES_MAX;
        if (second_of_crlf || (is_gap && line->length == 0)) {
            continue;
        }
        if (unit == '\n' || unit == '\r' || is_gap) {
            return true;
        }
        if (is_binary(unit)) {
            return FAIL(error, "this is binary data, not text%s",
                        unit == 0 && lines->units == UNITS_BYTES && line->length < 2
                            ? "; if it is UTF-16, set the encoding option to utf-16le or utf-16be"
                            : "");
        }
        unit = unit == DOS_END_OF_FILE ? ' ' : unit;
        if (lines->units == UNITS_BYTES) {
            text_append_char(line, (char)unit);
        } else {
            append_utf16(line, (uint32_t)unit, &high);
        }
        if (line->length > LINE_BYTES_MAX || line->failed) {
            return line->failed ? FAIL_MEMORY(error)
                                : FAIL(error, "the line is over %d MiB", LINE_BYTES_MAX >> 20);
        }
    }
    lines->ended = true;
    return lines->file == NULL || !ferror(lines->file) ||
           FAIL_AS(error, ERROR_SYSTEM, "cannot read: %s", strerror(errno));
}

ReadStatus raw_lines_next(RawLines *lines, bool zeros_end_line, Text *line, Error *error)
{
    text_clear(line);
    if (lines->ended) {
        return READ_END;
    }
    if (!lines->started && lines->file != NULL) {
        read_byte_order_mark(lines);
    }
    lines->started = true;
    if (!read_line(lines, zeros_end_line, line, error)) {
        lines->ended = true;
        return READ_BAD;
    }
    return lines->ended && line->length == 0 ? READ_END : READ_OK;
}
