#include "text/json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/utf8.h"

static void append_quoted(Text *out, const char *value)
{
    text_append_char(out, '"');
    for (;;) {
        const char *const plain = value;
        while (*value >= ' ' && *value <= '~' && *value != '"' && *value != '\\' && *value != '<') {
            value++;
        }
        text_append_bytes(out, plain, (size_t)(value - plain));
        if (*value == '\0') {
            break;
        }
        uint32_t code = UNICODE_REPLACEMENT;
        const size_t length = utf8_decode(value, &code);
        if (code == '"' || code == '\\') {
            text_printf(out, "\\%c", *value);
        } else if (length == 0 || unicode_is_control(code) || code == '<' || code == 0x2028 ||
                   code == 0x2029) {
            text_printf(out, "\\u%04" PRIx32, code);
        } else {
            text_append_bytes(out, value, length);
        }
        value += length > 0 ? length : 1;
    }
    text_append_char(out, '"');
}

static void begin_value(Text *out, const char *key)
{
    if (out->length > 0 && strchr("{[\n", out->bytes[out->length - 1]) == NULL) {
        text_append_char(out, ',');
    }
    if (key != NULL) {
        append_quoted(out, key);
        text_append_char(out, ':');
    }
}

static void put_literal(Text *out, const char *key, const char *literal)
{
    begin_value(out, key);
    text_append(out, literal);
}

void json_begin_line(Text *out, const char *type)
{
    text_append_char(out, '{');
    json_string(out, "type", type);
}

void json_end_line(Text *out)
{
    text_append(out, "}\n");
}

void json_begin_object(Text *out, const char *key)
{
    put_literal(out, key, "{");
}

void json_end_object(Text *out)
{
    text_append_char(out, '}');
}

void json_begin_list(Text *out, const char *key)
{
    put_literal(out, key, "[");
}

void json_end_list(Text *out)
{
    text_append_char(out, ']');
}

void json_string(Text *out, const char *key, const char *value)
{
    begin_value(out, key);
    append_quoted(out, value);
}

void json_integer(Text *out, const char *key, int64_t value)
{
    begin_value(out, key);
    text_append_integer(out, value);
}

void json_decimal(Text *out, const char *key, double value, int32_t decimals)
{
    if (!isfinite(value)) {
        json_null(out, key);
        return;
    }
    int64_t unit = 1;
    for (int32_t i = 0; i < decimals; i++) {
        unit *= 10;
    }
    const double scaled = nearbyint(fabs(value) * (double)unit);
    begin_value(out, key);
    if (scaled >= 0x1p63) {
        text_printf(out, "%.0f", value);
        return;
    }
    /* In integers, since printf's "%f" takes longer than a shallow search. */
    int64_t fraction = (int64_t)scaled % unit;
    text_append(out, value < 0 && scaled > 0 ? "-" : "");
    text_append_integer(out, (int64_t)scaled / unit);
    text_append(out, fraction != 0 ? "." : "");
    for (; fraction != 0; fraction = 10 * fraction % unit) {
        text_append_char(out, (char)('0' + 10 * fraction / unit));
    }
}

void json_boolean(Text *out, const char *key, bool value)
{
    put_literal(out, key, value ? "true" : "false");
}

void json_null(Text *out, const char *key)
{
    put_literal(out, key, "null");
}
