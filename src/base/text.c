#include "base/text.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void text_release(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

void text_clear(Text *text)
{
    text->length = 0;
    text->failed = false;
    if (text->bytes != NULL) {
        text->bytes[0] = '\0';
    }
}

const char *text_string(const Text *text)
{
    return text->bytes != NULL ? text->bytes : "";
}

/* Returns where `count` more bytes and a NUL may be written, or NULL. */
static char *reserve(Text *text, size_t count)
{
    if (text->failed || count > SIZE_MAX / 4 - text->length) {
        text->failed = true;
        return NULL;
    }
    if (text->bytes == NULL || text->length + count >= text->capacity) {
        const size_t capacity = 2 * (text->length + count) + 64;
        char *const bytes = realloc(text->bytes, capacity);
        if (bytes == NULL) {
            text->failed = true;
            return NULL;
        }
        text->bytes = bytes;
        text->capacity = capacity;
    }
    return text->bytes + text->length;
}

void text_append_bytes(Text *text, const char *bytes, size_t count)
{
    char *const end = reserve(text, count);
    if (end != NULL) {
        memcpy(end, bytes, count);
        end[count] = '\0';
        text->length += count;
    }
}

void text_append(Text *text, const char *string)
{
    text_append_bytes(text, string, strlen(string));
}

void text_append_char(Text *text, char c)
{
    text_append_bytes(text, &c, 1);
}

void text_vprintf(Text *text, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    const int count = vsnprintf(NULL, 0, format, copy);
    va_end(copy);

    char *const end = reserve(text, count < 0 ? SIZE_MAX : (size_t)count);
    if (end != NULL) {
        (void)vsnprintf(end, (size_t)count + 1, format, arguments);
        text->length += (size_t)count;
    }
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}
