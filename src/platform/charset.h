/* charset.h - what the system knows of alphabets and character sets. */
#ifndef OUTFLANK_PLATFORM_CHARSET_H
#define OUTFLANK_PLATFORM_CHARSET_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* Stands in decoded text for a byte that does not fit its character set. UTF-8 never has it. */
#define CHARSET_MISFIT '\xFF'

/* Appends `bytes`, which are in the character set `name`, as UTF-8. Returns false, and appends
 * nothing, if the system lacks that set. Every system that has Windows' code page N calls it CPN.
 */
bool charset_decode(const char *name, const char *bytes, Text *out);

/* Returns the small letter for the Unicode character `code`, or else `code`. */
uint32_t charset_lower(uint32_t code);

#endif
