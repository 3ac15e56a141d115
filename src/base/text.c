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

char *text_extend(Text *text, size_t count)
{
    char *const end = reserve(text, count);
    if (end != NULL) {
        end[count] = '\0';
        text->length += count;
    }
    return end;
}

void text_append_bytes(Text *text, const char *bytes, size_t count)
{
    char *const end = text_extend(text, count);
    if (end != NULL) {
        memcpy(end, bytes, count);
    }
}

void text_append(Text *text, const char *string)
{
    text_append_bytes(text, string, strlen(string));
}

void text_append_integer(Text *text, int64_t value)
{
    char digits[sizeof "-9223372036854775808"];
    size_t first = sizeof digits;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest != 0);
    if (value < 0) {
        digits[--first] = '-';
    }
    text_append_bytes(text, digits + first, sizeof digits - first);
}

void text_vprintf(Text *text, const char *format, va_list arguments)
{
    /* Most pieces are short, and then need formatting only once. */
    char piece[128];
    va_list copy;
    va_copy(copy, arguments);
    const int count = vsnprintf(piece, sizeof piece, format, copy);
    va_end(copy);

    const size_t length = count < 0 ? SIZE_MAX : (size_t)count;
    char *const end = text_extend(text, length);
    if (end != NULL && length < sizeof piece) {
        memcpy(end, piece, length);
    } else if (end != NULL) {
        (void)vsnprintf(end, length + 1, format, arguments);
    }
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}
