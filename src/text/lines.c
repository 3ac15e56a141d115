#include "text/lines.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"
#include "platform/console.h"

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
static const Decoding MARKED = {.origin = ENCODING_FROM_MARK};

LineReader line_reader_start(FILE *file)
{
    console_use_binary(file);
    return (LineReader){.source = {.file = file}};
}

LineReader line_reader_start_after(FILE *file, const uint8_t *prefix, size_t length,
                                   const Encoding *encoding)
{
    assert(length <= LINE_READER_PREFIX_MAX);
    LineReader reader = {
        .source = {.file = file, .prefix_length = length, .units = encoding_units(encoding)}};
    memcpy(reader.source.prefix, prefix, length);
    reader.decoding = reader.usual = (Decoding){*encoding, ENCODING_FROM_OPTION};
    return reader;
}

LineReader line_reader_start_in(const char *text, const Encoding *encoding)
{
    const Decoding usual =
        utf8_is_valid(text) ? MARKED : (Decoding){*encoding, ENCODING_FROM_OPTION};
    return (LineReader){.source = {.memory = text}, .usual = usual, .decoding = usual};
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

void line_reader_skip_to(LineReader *reader, const char *rest)
{
    reader->offset = (size_t)(rest - text_string(&reader->line));
}

void line_reader_repeat_from(LineReader *reader, const char *rest)
{
    line_reader_skip_to(reader, rest);
    reader->repeat = true;
}

bool line_reader_follows_blank(const LineReader *reader)
{
    return reader->raw.follows_blank;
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

/* Makes `line` from `raw`. Any line may start with a byte-order mark, since files get joined end to
 * end. */
static bool decode(LineReader *reader)
{
    RawLine *const raw = &reader->raw;
    const char *bytes = text_string(&raw->bytes);
    if (strncmp(bytes, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        bytes += strlen(BYTE_ORDER_MARK);
        reader->decoding = reader->usual = MARKED;
    }
    text_clear(&reader->line);
    encoding_decode(&reader->decoding.encoding, bytes, &reader->line);
    drop_colour_codes(&reader->line);
    raw->decoding = reader->decoding;
    raw->fits = utf8_is_valid(text_string(&reader->line));
    raw->checked = reader->offset = 0;
    return !(raw->bytes.failed || reader->kept.failed || reader->line.failed) ||
           FAIL_MEMORY(&reader->fault);
}

/* Remembers the line just read if it has a misfit before `end`. */
static void note_misfit(LineReader *reader, size_t end)
{
    RawLine *const raw = &reader->raw;
    while (!raw->fits && raw->checked < end) {
        uint32_t code = 0;
        const size_t length = utf8_decode(reader->line.bytes + raw->checked, &code);
        if (length == 0 && reader->misfit.number == 0) {
            reader->misfit = (Misfit){reader->number, raw->decoding};
        }
        raw->checked += length > 0 ? length : 1;
    }
}

/* Lines that were kept during a look ahead are returned before any more are read from the file. */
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
    const bool is_blank = strspn(text_string(&reader->line), " \t") == reader->line.length;
    const size_t checked = reader->raw.checked;
    note_misfit(reader, reader->line.length);
    reader->raw.checked = checked; /* A rewind forgets the misfit, which must then be found anew. */
    if (reader->mark.is_set && !reader->mark.is_passed) {
        reader->mark.is_passed = true;
        swap_with_mark(reader);
    }
    reader->raw.follows_blank = is_blank;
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
    reader->mark.misfit = reader->misfit;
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
    reader->misfit = reader->mark.misfit;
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

bool line_reader_declare(LineReader *reader, const Encoding *encoding, const char *from)
{
    const bool is_overruled =
        reader->usual.origin == ENCODING_FROM_MARK || reader->source.units != UNITS_BYTES;
    reader->decoding = is_overruled || *encoding->name == '\0'
                           ? reader->usual
                           : (Decoding){*encoding, ENCODING_FROM_CA};
    RawLine *const raw = &reader->raw;
    raw->checked = reader->offset = (size_t)(from - text_string(&reader->line));
    if (strcmp(reader->decoding.encoding.name, raw->decoding.encoding.name) == 0) {
        raw->decoding = reader->decoding;
        return true;
    }
    if (reader->offset > 0) {
        const size_t start = find_in_raw(reader, from);
        raw->bytes.length -= start;
        memmove(raw->bytes.bytes, raw->bytes.bytes + start, raw->bytes.length + 1);
    }
    return decode(reader);
}

void line_reader_end_declaration(LineReader *reader)
{
    reader->decoding = reader->usual;
}

bool line_reader_check_encoding(LineReader *reader, Error *error)
{
    note_misfit(reader, reader->repeat ? reader->offset : reader->line.length);
    const uint64_t number = reader->misfit.number;
    const Decoding *const decoding = &reader->misfit.decoding;
    const char *const name = *decoding->encoding.name != '\0' ? decoding->encoding.name : "UTF-8";
    reader->misfit.number = 0;
    const bool has_other_fault =
        /* The line has been reported as binary data. */
        reader->status == READ_BAD && !reader->repeat;
    if (number == 0 || has_other_fault) {
        return true;
    }
    if (decoding->origin == ENCODING_FROM_MARK) {
        return FAIL(error,
                    "line %" PRIu64 " is not in the encoding that the file's byte-order mark gives",
                    number);
    }
    if (decoding->origin == ENCODING_FROM_OPTION) {
        return FAIL(error,
                    "line %" PRIu64 " is not %s: name the file's character set with the encoding "
                    "option, as in --encoding windows-1252 or --encoding cp932",
                    number, name);
    }
    return encoding_is_known(&decoding->encoding)
               ? FAIL(error,
                      "line %" PRIu64
                      " is not %s, as CA declares: correct CA, or remove it and set "
                      "the encoding option",
                      number, name)
               : FAIL(error, "CA: this system does not have the character set \"%s\"", name);
}
