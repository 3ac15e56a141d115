#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, const char *format, ...)
{
    if (error == NULL) {
        return;
    }
    Error fresh = {{0}};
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
