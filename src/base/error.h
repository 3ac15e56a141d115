/* error.h - the reason for a failure, in words for the user. */
#ifndef OUTFLANK_BASE_ERROR_H
#define OUTFLANK_BASE_ERROR_H

#include <stdbool.h>

#include "base/compiler.h"

enum { ERROR_MESSAGE_BYTES = 400 };

typedef struct {
    char message[ERROR_MESSAGE_BYTES];
} Error;

/* Writes the message as one line, cut to fit, with control characters shown as '?'. The arguments
 * may include the old message, to put context before it. `error` may be NULL. */
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Sets the error and is false, for `return FAIL(error, ...)`. A macro lets analysers see that. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)

/* Puts a place before the message, as in "move 3: a1 flips nothing". `error` may be NULL. */
void error_add_place(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#define FAIL_IN(error, ...) (error_add_place(error, __VA_ARGS__), false)

#endif
