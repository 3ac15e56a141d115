#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

void error_set_as(Error *error, ErrorCode code, const char *format, ...)
{
    if (error == NULL) {
        return;
    }
    Error fresh = {.code = code};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);

    /* A stray byte may be a control character to a terminal that is not set to UTF-8. */
    for (char *c = fresh.message; *c != '\0';) {
        uint32_t character = 0;
        const size_t length = utf8_decode(c, &character);
        if (length == 0 || character < ' ' || (character >= 0x7F && character < 0xA0)) {
            memset(c, '?', length > 0 ? length : 1);
        }
        c += length > 0 ? length : 1;
    }
    *error = fresh;
}

void error_add_place(Error *error, const char *format, ...)
{
    if (error == NULL) {
        return;
    }
    char place[ERROR_MESSAGE_BYTES / 2]; /* A long path must not push the cause out. */
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    error_set_as(error, error->code, "%s: %s", place, error->message);
}
