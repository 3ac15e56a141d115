/* call.h - what the handler of a GTP command works with: its arguments, reply and error. */
#ifndef OUTFLANK_PROTOCOL_GTP_CALL_H
#define OUTFLANK_PROTOCOL_GTP_CALL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "protocol/session.h"

/* One command being answered. */
typedef struct {
    Session *session;
    Outflank *engine;
    const char *id; /* Empty if there was none. */
    const char *const *args;
    int32_t count;
    Text reply;
    Error error;   /* Left empty if outflank_error() has the reason. */
    bool streamed; /* See gtp_stream(). */
} GtpCall;

/* Runs with a count of arguments that the table allows. Returns false, having changed nothing, if
 * the command fails. Its reply must hold no empty line. */
typedef bool GtpHandler(GtpCall *call);

/* Sends the reply so far, which must be whole lines. It can then no longer start with '?',
 * so a command that fails later must say so with gtp_add_error_line(). */
void gtp_stream(GtpCall *call);

/* Appends a line of JSON of type "error". */
void gtp_add_error_line(GtpCall *call, const char *message);

/* These read argument `index`, or fail with a syntax error. */
bool gtp_read_colour(GtpCall *call, int32_t index, OutflankColour *out);
bool gtp_read_integer(GtpCall *call, int32_t index, int32_t low, int32_t high, int32_t *out);
bool gtp_read_seconds(GtpCall *call, int32_t index, double low, double *out);

/* Joins the arguments from `first` on with spaces. `\n`, `\\` and `\xHH` stand for a line break, a
 * backslash and a byte; any other backslash is itself. The caller releases `out` either way. */
bool gtp_read_text(GtpCall *call, int32_t first, Text *out);

/* Replies with `text` on one line, with its line breaks and backslashes written that way. */
void gtp_reply_text(GtpCall *call, const char *text);

/* Opens a JSON line of the reply, for line `index` of `result`. End it with json_end_line(). */
void gtp_begin_json_line(GtpCall *call, const char *type, const OutflankResult *result,
                         int32_t index);

#endif
