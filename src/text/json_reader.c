#include "text/json_reader.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/parse.h"
#include "base/utf8.h"

static const char SPACES[] = " \t\r\n";

/* Each reader below advances `at`, and on failure leaves it at the offending character. */
typedef struct {
    const char *at;
    JsonValue *free_value;
    char *free_string; /* No string is longer than the text that it was read from. */
    bool too_deep;
} Parser;

static bool accept(Parser *parser, char wanted)
{
    parser->at += strspn(parser->at, SPACES);
    const bool found = *parser->at == wanted;
    parser->at += found;
    return found;
}

static void keep(Parser *parser, const char *bytes, size_t count)
{
    memcpy(parser->free_string, bytes, count);
    parser->free_string += count;
}

static bool read_code_unit(Parser *parser, uint32_t *unit)
{
    static const char DIGITS[] = "0123456789abcdef";
    for (int32_t i = 0; i < 4; i++, parser->at++) {
        const char *const digit = memchr(DIGITS, ascii_lower(*parser->at), sizeof DIGITS - 1);
        if (digit == NULL) {
            return false;
        }
        *unit = *unit * 16 + (uint32_t)(digit - DIGITS);
    }
    return true;
}

/* Reads what follows "\u", with the second half of a surrogate pair. */
static bool read_unicode(Parser *parser)
{
    uint32_t code = 0;
    if (!read_code_unit(parser, &code)) {
        return false;
    }
    if (utf16_is_high(code) && strncmp(parser->at, "\\u", 2) == 0) {
        Parser ahead = {.at = parser->at + 2};
        uint32_t low = 0;
        if (read_code_unit(&ahead, &low) && utf16_is_low(low)) {
            code = utf16_join(code, low);
            parser->at = ahead.at;
        }
    }
    code = code == 0 ? '?' : utf16_is_high(code) || utf16_is_low(code) ? UNICODE_REPLACEMENT : code;
    parser->free_string += utf8_encode(code, parser->free_string);
    return true;
}

static bool read_escape(Parser *parser)
{
    static const char WRITTEN[] = "\"\\/bfnrt";
    static const char MEANT[] = "\"\\/\b\f\n\r\t";
    if (*parser->at == 'u') {
        parser->at++;
        return read_unicode(parser);
    }
    const char *const found = memchr(WRITTEN, *parser->at, sizeof WRITTEN - 1);
    if (found != NULL) {
        keep(parser, &MEANT[found - WRITTEN], 1);
        parser->at++;
    }
    return found != NULL;
}

/* Reads what follows the opening quote. */
static bool read_string(Parser *parser, const char **out)
{
    *out = parser->free_string;
    do {
        const size_t plain = strcspn(parser->at, "\"\\");
        keep(parser, parser->at, plain);
        parser->at += plain;
        if (accept(parser, '"')) {
            keep(parser, "", 1);
            return true;
        }
    } while (accept(parser, '\\') && read_escape(parser));
    return false;
}

/* Reads a number, true, false or null. */
static bool read_word(Parser *parser, JsonValue *value)
{
    const size_t length = strcspn(parser->at, ",:{}[]\" \t\r\n");
    value->text = parser->free_string;
    keep(parser, parser->at, length);
    keep(parser, "", 1);

    double number = 0;
    const bool is_boolean = strcmp(value->text, "true") == 0 || strcmp(value->text, "false") == 0;
    const bool is_null = strcmp(value->text, "null") == 0;
    value->kind = is_boolean ? JSON_BOOLEAN : is_null ? JSON_NULL : JSON_NUMBER;
    const bool whole =
        value->kind != JSON_NUMBER || parse_decimal(value->text, -DBL_MAX, DBL_MAX, &number);
    if (whole || parser->at[length] == '\0') {
        parser->at += length;
    }
    return whole;
}

static bool read_value(Parser *parser, JsonValue *value, int32_t depth);

/* Reads what follows the opening bracket. */
static bool read_contents(Parser *parser, JsonValue *parent, int32_t depth)
{
    const bool is_object = parent->kind == JSON_OBJECT;
    const char closing = is_object ? '}' : ']';
    parser->too_deep = depth > JSON_DEPTH_MAX;
    if (parser->too_deep || accept(parser, closing)) {
        return !parser->too_deep;
    }
    const JsonValue **link = &parent->first;
    do {
        JsonValue *const value = parser->free_value++;
        *value = (JsonValue){.key = "", .text = ""};
        *link = value;
        link = &value->next;
        parent->count++;
        if (is_object &&
            !(accept(parser, '"') && read_string(parser, &value->key) && accept(parser, ':'))) {
            return false;
        }
        if (!read_value(parser, value, depth)) {
            return false;
        }
    } while (accept(parser, ','));
    return accept(parser, closing);
}

static bool read_value(Parser *parser, JsonValue *value, int32_t depth)
{
    if (accept(parser, '"')) {
        value->kind = JSON_STRING;
        return read_string(parser, &value->text);
    }
    if (accept(parser, '{') || accept(parser, '[')) {
        value->kind = parser->at[-1] == '{' ? JSON_OBJECT : JSON_LIST;
        return read_contents(parser, value, depth + 1);
    }
    return read_word(parser, value);
}

/* Every value but the first comes after a comma or an opening bracket. */
static size_t count_values_at_most(const char *text)
{
    size_t count = 1;
    for (bool in_string = false; *text != '\0'; text++) {
        in_string ^= *text == '"';
        count += !in_string && (*text == ',' || *text == '[' || *text == '{');
        text += in_string && text[0] == '\\' && text[1] != '\0';
    }
    return count;
}

static bool allocate(JsonDocument *document, const char *text, Error *error)
{
    const size_t count = count_values_at_most(text);
    if (count > JSON_VALUES_MAX) {
        return FAIL(error, "the JSON has over %d values", JSON_VALUES_MAX);
    }
    document->values = malloc(count * sizeof *document->values);
    document->strings = malloc(strlen(text) + 1);
    return (document->values != NULL && document->strings != NULL) || FAIL_MEMORY(error);
}

JsonStatus json_parse(JsonDocument *document, const char *text, Error *error)
{
    json_release(document);
    if (!allocate(document, text, error)) {
        return JSON_MALFORMED;
    }
    JsonValue *const root = document->values;
    *root = (JsonValue){.key = "", .text = ""};
    Parser parser = {.at = text, .free_value = root + 1, .free_string = document->strings};
    if (read_value(&parser, root, 0) && accept(&parser, '\0')) {
        document->root = root;
        return JSON_READ;
    }
    if (parser.too_deep) {
        error_set(error, "the JSON nests over %d deep", JSON_DEPTH_MAX);
    } else if (*parser.at != '\0') {
        error_set(error, "the JSON is damaged at '%.20s'", parser.at);
    } else {
        error_set(error, "the JSON is cut short");
        return JSON_CUT_SHORT;
    }
    return JSON_MALFORMED;
}

void json_release(JsonDocument *document)
{
    free(document->values);
    free(document->strings);
    *document = (JsonDocument){0};
}

const JsonValue *json_member(const JsonValue *object, const char *key)
{
    const JsonValue *member = object != NULL && object->kind == JSON_OBJECT ? object->first : NULL;
    while (member != NULL && strcmp(member->key, key) != 0) {
        member = member->next;
    }
    return member;
}

const char *json_member_text(const JsonValue *object, const char *key)
{
    const JsonValue *const member = json_member(object, key);
    return member != NULL ? member->text : "";
}

const char *json_member_string(const JsonValue *object, const char *key)
{
    const JsonValue *const member = json_member(object, key);
    return member != NULL && member->kind != JSON_NULL ? member->text : "";
}

const JsonValue *json_member_items(const JsonValue *object, const char *key)
{
    const JsonValue *const member = json_member(object, key);
    return member != NULL && member->kind == JSON_LIST ? member->first : NULL;
}

bool json_bad_member(const JsonValue *object, const char *key, Error *error)
{
    const char *const text = json_member_text(object, key);
    return *text == '\0' ? FAIL(error, "\"%s\" is missing", key)
                         : FAIL(error, "\"%s\" cannot be %.40s", key, text);
}

bool json_member_decimal(const JsonValue *object, const char *key, double low, double high,
                         double *out, Error *error)
{
    return parse_decimal(json_member_text(object, key), low, high, out) ||
           json_bad_member(object, key, error);
}

bool json_member_integer(const JsonValue *object, const char *key, int32_t low, int32_t high,
                         int32_t *out, Error *error)
{
    double value = 0;
    if (!parse_decimal(json_member_text(object, key), low, high, &value) || value != floor(value)) {
        return json_bad_member(object, key, error);
    }
    *out = (int32_t)value;
    return true;
}
