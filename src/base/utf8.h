/* utf8.h - writing UTF-8, and reading it when it may be damaged. */
#ifndef OUTFLANK_BASE_UTF8_H
#define OUTFLANK_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

/* Reads the character at the start of the NUL-terminated `text` into `*code`, and returns its
 * length in bytes, or 0 if it is not valid UTF-8. */
size_t utf8_decode(const char *text, uint32_t *code);

bool utf8_is_valid(const char *text);

/* Appends the character `code`. Requires code <= 0x10FFFF. */
void utf8_append(Text *out, uint32_t code);

#endif
