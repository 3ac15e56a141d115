#include "text/fields.h"

#include <string.h>

#include "base/parse.h"
#include "base/utf8.h"

/* Each reader below advances `*at`, and on failure leaves it at the offending character. */

static void skip_blanks(const char **at)
{
    *at += strspn(*at, " \t\r");
}

static bool accept(const char **at, char wanted)
{
    skip_blanks(at);
    const bool found = **at == wanted;
    *at += found;
    return found;
}

static bool read_code_unit(const char **at, uint32_t *unit)
{
    static const char DIGITS[] = "0123456789abcdef";
    for (int32_t i = 0; i < 4; i++, ++*at) {
        const char *const digit = **at != '\0' ? strchr(DIGITS, ascii_lower(**at)) : NULL;
        if (digit == NULL) {
            return false;
        }
        *unit = *unit * 16 + (uint32_t)(digit - DIGITS);
    }
    return true;
}

/* Reads what follows "\u", with the second half of a surrogate pair. */
static bool read_unicode(const char **at, Text *out)
{
    uint32_t code = 0;
    uint32_t low = 0;
    if (!read_code_unit(at, &code)) {
        return false;
    }
    if (code >= 0xD800 && code < 0xDC00) {
        if (!accept(at, '\\') || !accept(at, 'u') || !read_code_unit(at, &low)) {
            return false;
        }
        code = 0x10000 + ((code & 0x3FF) << 10) + (low & 0x3FF);
    }
    utf8_append(out, code != 0 ? code : '?');
    return true;
}

static bool read_escape(const char **at, Text *out)
{
    static const char WRITTEN[] = "\"\\/bfnrt";
    static const char MEANT[] = "\"\\/\b\f\n\r\t";
    if (**at == 'u') {
        ++*at;
        return read_unicode(at, out);
    }
    const char *const found = **at != '\0' ? strchr(WRITTEN, **at) : NULL;
    if (found != NULL) {
        text_append_char(out, MEANT[found - WRITTEN]);
        ++*at;
    }
    return found != NULL;
}

/* Reads what follows the opening quote. */
static bool read_string(const char **at, Text *out)
{
    for (;;) {
        const size_t plain = strcspn(*at, "\"\\");
        text_append_bytes(out, *at, plain);
        *at += plain;
        if (!accept(at, '\\')) {
            return accept(at, '"');
        }
        if (!read_escape(at, out)) {
            return false;
        }
    }
}

static bool read_value(const char **at, Text *out)
{
    if (accept(at, '"')) {
        return read_string(at, out);
    }
    const bool is_list = accept(at, '[');
    const size_t length = strcspn(*at, is_list ? "]" : ",{}\" \t\r");
    text_append_bytes(out, *at, length);
    *at += length;
    return is_list ? accept(at, ']') : length > 0;
}

static bool read_member(const char **at, Fields *fields)
{
    Text *const strings = &fields->strings;
    fields->key_at[fields->count] = strings->length;
    if (!accept(at, '"') || !read_string(at, strings) || !accept(at, ':')) {
        return false;
    }
    text_append_char(strings, '\0');
    fields->value_at[fields->count] = strings->length;
    if (!read_value(at, strings)) {
        return false;
    }
    text_append_char(strings, '\0');
    fields->count += !strings->failed;
    return !strings->failed;
}

FieldsStatus fields_parse(Fields *fields, const char *line)
{
    text_clear(&fields->strings);
    fields->count = 0;
    bool sound = accept(&line, '{') && read_member(&line, fields);
    while (sound && accept(&line, ',')) {
        sound = fields->count < FIELDS_MAX && read_member(&line, fields);
    }
    if (!sound || !accept(&line, '}')) {
        return *line == '\0' ? FIELDS_CUT_SHORT : FIELDS_MALFORMED;
    }
    skip_blanks(&line);
    return *line == '\0' ? FIELDS_READ : FIELDS_MALFORMED;
}

void fields_release(Fields *fields)
{
    text_release(&fields->strings);
    fields->count = 0;
}

const char *fields_key(const Fields *fields, int32_t index)
{
    return fields->strings.bytes + fields->key_at[index];
}

const char *fields_get(const Fields *fields, const char *key)
{
    for (int32_t i = 0; i < fields->count; i++) {
        if (strcmp(fields_key(fields, i), key) == 0) {
            return fields->strings.bytes + fields->value_at[i];
        }
    }
    return "";
}
