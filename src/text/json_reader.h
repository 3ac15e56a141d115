/* json_reader.h - reads one JSON value, with whatever is nested in it. */
#ifndef OUTFLANK_TEXT_JSON_READER_H
#define OUTFLANK_TEXT_JSON_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { JSON_DEPTH_MAX = 32, JSON_VALUES_MAX = 100000 };

typedef enum { JSON_NULL, JSON_BOOLEAN, JSON_NUMBER, JSON_STRING, JSON_LIST, JSON_OBJECT } JsonKind;

typedef struct JsonValue JsonValue;
struct JsonValue {
    JsonKind kind;
    int32_t count;          /* Of a list's items or an object's members. */
    const char *key;        /* "" unless this is a member of an object. */
    const char *text;       /* A string without its escapes, or a number or literal as written. */
    const JsonValue *first; /* The first item or member, or NULL. */
    const JsonValue *next;  /* In the same list or object, or NULL. */
};

/* Owns the values. A zeroed JsonDocument is empty. It may be moved, but not copied. */
typedef struct {
    const JsonValue *root; /* NULL unless the last text was read. */

    /* Private. */
    JsonValue *values;
    char *strings;
} JsonDocument;

typedef enum {
    JSON_READ,
    JSON_CUT_SHORT, /* The text is sound so far, and ends too soon. */
    JSON_MALFORMED, /* Also past a limit, or out of memory. */
} JsonStatus;

/* Replaces the contents of `document` by the one value in `text`. A NUL in a string becomes '?'.
 * Unless it is JSON_READ, `error` (which may be NULL) says why. */
JsonStatus json_parse(JsonDocument *document, const char *text, Error *error);
void json_release(JsonDocument *document);

/* Each of these accepts any value, or NULL, in place of an object. */

/* Returns the first member named `key`, or NULL. */
const JsonValue *json_member(const JsonValue *object, const char *key);

/* Returns that member's text; "" if there is none, or it is a list or an object. */
const char *json_member_text(const JsonValue *object, const char *key);

/* The same, but null is "" too. */
const char *json_member_string(const JsonValue *object, const char *key);

/* Returns the first item of that member; NULL if there is none, or it is not a list. */
const JsonValue *json_member_items(const JsonValue *object, const char *key);

/* These read a number from `low` to `high`, quoted or not. The message is `"key" is missing` or
 * `"key" cannot be VALUE`, as json_bad_member() gives it. On failure `*out` is left alone. */
bool json_member_decimal(const JsonValue *object, const char *key, double low, double high,
                         double *out, Error *error);
bool json_member_integer(const JsonValue *object, const char *key, int32_t low, int32_t high,
                         int32_t *out, Error *error);

/* Sets the error, and returns false. */
bool json_bad_member(const JsonValue *object, const char *key, Error *error);

#endif
