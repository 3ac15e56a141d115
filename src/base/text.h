/* text.h - a string that grows.
 *
 * A zeroed Text is empty. When memory runs out it keeps what it has, ignores further appends and
 * sets `failed`, so that callers need check only once, at the end.
 */
#ifndef OUTFLANK_BASE_TEXT_H
#define OUTFLANK_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/compiler.h"

typedef struct {
    char *bytes; /* NULL until the first append; see text_string(). */
    size_t length;
    size_t capacity;
    bool failed;
} Text;

/* Frees the memory and leaves `text` empty. */
void text_release(Text *text);

/* Empties `text` and keeps its memory. */
void text_clear(Text *text);

/* Returns the contents, ending in NUL and valid until the next change. Never NULL. */
const char *text_string(const Text *text);

void text_append_bytes(Text *text, const char *bytes, size_t count);
void text_append(Text *text, const char *string);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* As "%" PRId64 would, at a small part of printf's cost. */
void text_append_integer(Text *text, int64_t value);

/* Lengthens `text` by `count` bytes, for the caller to fill in. Returns NULL if it has failed. */
char *text_extend(Text *text, size_t count);

static inline void text_append_char(Text *text, char c)
{
    if (text->length + 1 < text->capacity && !text->failed) {
        char *const end = text->bytes + text->length++;
        end[0] = c;
        end[1] = '\0';
    } else {
        text_append_bytes(text, &c, 1);
    }
}

#endif
