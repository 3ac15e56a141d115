/* utf8.h - writing UTF-8, and reading it when it may be damaged. */
#ifndef OUTFLANK_BASE_UTF8_H
#define OUTFLANK_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

enum { UTF8_BYTES_MAX = 4, UNICODE_REPLACEMENT = 0xFFFD };

/* Reads the character at the start of the NUL-terminated `text` into `*code`, and returns its
 * length in bytes, or 0 if it is not valid UTF-8. */
size_t utf8_decode(const char *text, uint32_t *code);

bool utf8_is_valid(const char *text);

/* Writes up to UTF8_BYTES_MAX bytes, and returns their number. Requires code <= 0x10FFFF. */
size_t utf8_encode(uint32_t code, char *bytes);

/* Appends the character `code`. Requires code <= 0x10FFFF. */
void utf8_append(Text *out, uint32_t code);

/* Returns whether a terminal may take `code` for a command: C0, DEL or C1. */
static inline bool unicode_is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7F && code < 0xA0);
}

/* UTF-16 writes a character past U+FFFF as a high unit and a low one. */
static inline bool utf16_is_high(uint32_t unit)
{
    return unit >= 0xD800 && unit < 0xDC00;
}

static inline bool utf16_is_low(uint32_t unit)
{
    return unit >= 0xDC00 && unit < 0xE000;
}

static inline uint32_t utf16_join(uint32_t high, uint32_t low)
{
    return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

#endif
