#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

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

    for (char *c = fresh.message; *c != '\0'; c++) {
        if ((unsigned char)*c < ' ' || *c == '\x7F') {
            *c = '?';
        }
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
