/* error.h - the reason for a failure, in words for the user. */
#ifndef OUTFLANK_BASE_ERROR_H
#define OUTFLANK_BASE_ERROR_H

#include <stdbool.h>

#include "base/compiler.h"

enum { ERROR_MESSAGE_BYTES = 400 };

/* The kind of failure. The public OutflankErrorCode has the same values. */
typedef enum {
    ERROR_NONE,
    ERROR_INVALID, /* An argument, or what a file or a text holds. */
    ERROR_ILLEGAL_MOVE,
    ERROR_SYSTEM, /* The system refused, as when a file cannot be opened. */
    ERROR_MEMORY,
    ERROR_STOPPED,
} ErrorCode;

typedef struct {
    char message[ERROR_MESSAGE_BYTES];
    ErrorCode code;
} Error;

/* Writes the message as one line, cut to fit, with control characters and bytes that are not UTF-8
 * shown as '?'. The arguments may include the old message. `error` may be NULL. */
void error_set_as(Error *error, ErrorCode code, const char *format, ...) PRINTF_LIKE(3, 4);

#define error_set(error, ...) error_set_as(error, ERROR_INVALID, __VA_ARGS__)

/* Sets the error and evaluates to false, for `return FAIL(error, ...)`. It is a macro so that
 * static analysers can see the value. */
#define FAIL_AS(error, code, ...) (error_set_as(error, code, __VA_ARGS__), false)
#define FAIL(error, ...) FAIL_AS(error, ERROR_INVALID, __VA_ARGS__)
#define FAIL_MEMORY(error) FAIL_AS(error, ERROR_MEMORY, "out of memory")

/* Puts a place before the message, as in "move 3: a1 flips nothing", and keeps the code. `error`
 * may be NULL. */
void error_add_place(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#define FAIL_IN(error, ...) (error_add_place(error, __VA_ARGS__), false)

#endif
