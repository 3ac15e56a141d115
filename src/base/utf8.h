/* utf8.h - reading UTF-8 that may be damaged. */
#ifndef OUTFLANK_BASE_UTF8_H
#define OUTFLANK_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

/* Reads the character at the start of the NUL-terminated `text` into `*code`, and returns its
 * length in bytes, or 0 if it is not valid UTF-8. */
size_t utf8_decode(const char *text, uint32_t *code);

#endif
