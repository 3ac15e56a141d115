/* fields.h - reads a line that holds one JSON object of plain values. */
#ifndef OUTFLANK_TEXT_FIELDS_H
#define OUTFLANK_TEXT_FIELDS_H

#include <stdint.h>

#include "base/text.h"

enum { FIELDS_MAX = 64 };

/* A zeroed Fields is empty. */
typedef struct {
    Text strings; /* Keys and values, each ending in NUL. */
    size_t key_at[FIELDS_MAX];
    size_t value_at[FIELDS_MAX];
    int32_t count;
} Fields;

typedef enum {
    FIELDS_READ,
    FIELDS_CUT_SHORT, /* The line is the beginning of an object. */
    FIELDS_MALFORMED,
} FieldsStatus;

/* Replaces the contents of `fields`. A string loses its quotes and escapes; a number, a literal or
 * a list of those is kept as written. */
FieldsStatus fields_parse(Fields *fields, const char *line);
void fields_release(Fields *fields);

const char *fields_key(const Fields *fields, int32_t index);

/* Returns "" if there is no such key. */
const char *fields_get(const Fields *fields, const char *key);

#endif
