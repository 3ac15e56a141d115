#include "text/lines.h"

#include <assert.h>
#include <string.h>

#include "base/utf8.h"
#include "platform/charset.h"
#include "platform/console.h"
#include "text/characters.h"

enum { BYTE_ORDER_MARK = 0xFEFF };

LineReader line_reader_start(FILE *file)
{
    console_use_binary(file);
    return (LineReader){.source = {.file = file}};
}

LineReader line_reader_start_after(FILE *file, const uint8_t *prefix, size_t length)
{
    assert(length <= LINE_READER_PREFIX_MAX);
    LineReader reader = {.source = {.file = file, .prefix_length = length}};
    memcpy(reader.source.prefix, prefix, length);
    return reader;
}

LineReader line_reader_start_in(const char *text)
{
    return (LineReader){.source = {.memory = text, .encoding = ENCODING_BYTES}};
}

void line_reader_release(LineReader *reader)
{
    text_release(&reader->line);
    text_release(&reader->raw.bytes);
    text_release(&reader->kept);
    text_release(&reader->mark.line);
    text_release(&reader->mark.raw.bytes);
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
    reader->source.ended = true;
    reader->repeat = reader->fault_due = false;
    text_clear(&reader->kept);
    reader->kept_used = reader->mark.kept_used = 0;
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

/* Some converters give Shift JIS a yen sign where ASCII has the backslash, which formats need. */
static bool convert(const char *charset, const char *bytes, Text *out, Error *error)
{
    Text backslash = {0};
    Text converted = {0};
    const bool done = charset_decode(charset, "\\", &backslash, error) &&
                      charset_decode(charset, bytes, &converted, error);
    for (const char *at = text_string(&converted); done && *at != '\0';) {
        const bool found =
            backslash.length > 0 && strncmp(at, backslash.bytes, backslash.length) == 0;
        text_append_bytes(out, found ? "\\" : at, 1);
        at += found ? backslash.length : 1;
    }
    text_release(&backslash);
    text_release(&converted);
    return done;
}

/* Makes `line` from `raw`. */
static bool decode(LineReader *reader)
{
    RawLine *const raw = &reader->raw;
    const char *const bytes = text_string(&raw->bytes);
    raw->is_utf8 = utf8_is_valid(bytes);
    raw->has_shifts = strstr(bytes, "\x1B$") != NULL;
    raw->charset = reader->charset;
    reader->offset = 0;
    text_clear(&reader->line);
    if (*raw->charset.name == '\0') {
        text_append(&reader->line, bytes);
    } else if (!convert(raw->charset.name, bytes, &reader->line, &reader->fault)) {
        return false;
    }
    if (raw->bytes.failed || reader->kept.failed || !characters_repair(&reader->line)) {
        return FAIL_MEMORY(&reader->fault);
    }
    drop_mark(&reader->line);
    drop_colour_codes(&reader->line);
    return true;
}

/* Lines that were looked at come before the file's own. */
static ReadStatus fetch(LineReader *reader)
{
    Text *const bytes = &reader->raw.bytes;
    if (reader->kept_used < reader->kept.length) {
        text_clear(bytes);
        text_append(bytes, reader->kept.bytes + reader->kept_used);
        reader->kept_used += strlen(reader->kept.bytes + reader->kept_used) + 1;
        return READ_OK;
    }
    if (reader->fault_due) {
        reader->fault_due = false;
        return READ_BAD;
    }
    const ReadStatus status =
        raw_lines_next(&reader->source, reader->zeros_end_line, bytes, &reader->fault);
    if (!reader->mark.is_set) {
        text_clear(&reader->kept);
    } else if (status == READ_OK) {
        text_append_bytes(&reader->kept, text_string(bytes), bytes->length + 1);
    }
    reader->kept_used = reader->kept.length;
    return status;
}

static void swap_with_mark(LineReader *reader)
{
    const Text line = reader->line;
    const RawLine raw = reader->raw;
    reader->line = reader->mark.line;
    reader->raw = reader->mark.raw;
    reader->mark.line = line;
    reader->mark.raw = raw;
}

static ReadStatus advance(LineReader *reader)
{
    if (reader->mark.is_set && !reader->mark.is_passed) {
        reader->mark.is_passed = true;
        swap_with_mark(reader);
    }
    reader->offset = 0;
    text_clear(&reader->line);
    const ReadStatus status = fetch(reader);
    reader->number += status != READ_END;
    if (status == READ_OK && !decode(reader)) {
        line_reader_abandon(reader);
        return READ_BAD;
    }
    return status;
}

ReadStatus line_reader_next(LineReader *reader, Error *error)
{
    if (!reader->repeat) {
        reader->status = advance(reader);
    }
    reader->repeat = false;
    if (reader->status == READ_BAD && error != NULL) {
        *error = reader->fault;
    }
    return reader->status;
}

void line_reader_mark(LineReader *reader)
{
    assert(reader->status == READ_OK && !reader->repeat && !reader->mark.is_set);
    if (reader->kept_used > reader->kept.length / 2) {
        reader->kept.length -= reader->kept_used;
        memmove(reader->kept.bytes, reader->kept.bytes + reader->kept_used,
                reader->kept.length + 1);
        reader->kept_used = 0;
    }
    reader->mark.is_set = true;
    reader->mark.is_passed = false;
    reader->mark.number = reader->number;
    reader->mark.offset = reader->offset;
    reader->mark.kept_used = reader->kept_used;
}

void line_reader_unmark(LineReader *reader)
{
    reader->mark.is_set = false;
}

void line_reader_rewind(LineReader *reader)
{
    assert(reader->mark.is_set);
    if (reader->mark.is_passed) {
        swap_with_mark(reader);
    }
    reader->fault_due = reader->fault_due || reader->status == READ_BAD;
    reader->status = READ_OK;
    reader->repeat = reader->mark.is_set = false;
    reader->number = reader->mark.number;
    reader->offset = reader->mark.offset;
    reader->kept_used = reader->mark.kept_used;
}

bool line_reader_is_foreign(const LineReader *reader)
{
    return !reader->raw.is_utf8 || reader->raw.has_shifts;
}

/* No character set uses the byte of a '(' within another character, so they can be counted. */
static size_t find_in_raw(const LineReader *reader, const char *parenthesis)
{
    const char *const bytes = text_string(&reader->raw.bytes);
    const char *found = strchr(bytes, '(');
    for (const char *c = text_string(&reader->line); c < parenthesis && found != NULL; c++) {
        found = *c == '(' ? strchr(found + 1, '(') : found;
    }
    return found != NULL ? (size_t)(found - bytes) : 0;
}

bool line_reader_use_charset(LineReader *reader, Charset charset, const char *from, Error *error)
{
    Text sample = {0};
    const bool known = *charset.name == '\0' ||
                       strcmp(charset.name, reader->raw.charset.name) == 0 ||
                       charset_decode(charset.name, "", &sample, error);
    text_release(&sample);
    reader->offset = (size_t)(from - text_string(&reader->line));
    if (!known) {
        return false;
    }
    reader->charset = charset;
    if (strcmp(charset.name, reader->raw.charset.name) == 0) {
        return true;
    }
    Text *const bytes = &reader->raw.bytes;
    if (reader->offset > 0) {
        const size_t start = find_in_raw(reader, from);
        bytes->length -= start;
        memmove(bytes->bytes, bytes->bytes + start, bytes->length + 1);
    }
    return decode(reader) || FAIL_MEMORY(error);
}

void line_reader_end_charset(LineReader *reader)
{
    reader->charset = (Charset){""};
}
