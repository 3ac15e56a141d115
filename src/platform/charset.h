/* charset.h - what the system knows of alphabets and character sets. */
#ifndef OUTFLANK_PLATFORM_CHARSET_H
#define OUTFLANK_PLATFORM_CHARSET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/text.h"

#define CHARSET_MISSING "this system does not have the character set \"%.40s\""

/* Appends `bytes`, which are in the character set `name`, as UTF-8. What is not valid in that set
 * becomes U+FFFD. Fails, naming the set, if the system lacks it. */
bool charset_decode(const char *name, const char *bytes, Text *out, Error *error);

/* Returns the small letter for the Unicode character `code`, or else `code`. */
uint32_t charset_lower(uint32_t code);

#endif
