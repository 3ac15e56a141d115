#include "protocol/gtp/call.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/limits.h"
#include "base/parse.h"
#include "protocol/move_json.h"
#include "record/notation.h"
#include "text/json.h"

bool gtp_read_colour(GtpCall *call, int32_t index, OutflankColour *out)
{
    Colour colour = COLOUR_BLACK;
    if (!notation_parse_colour(call->args[index], &colour)) {
        return FAIL(&call->error, "syntax error: '%.20s' is not black or white", call->args[index]);
    }
    *out = colour == COLOUR_BLACK ? OUTFLANK_BLACK : OUTFLANK_WHITE;
    return true;
}

bool gtp_read_integer(GtpCall *call, int32_t index, int32_t low, int32_t high, int32_t *out)
{
    int64_t value = 0;
    if (!parse_integer(call->args[index], low, high, &value)) {
        return FAIL(&call->error,
                    "syntax error: '%.20s' is not a whole number from %" PRId32 " to %" PRId32,
                    call->args[index], low, high);
    }
    *out = (int32_t)value;
    return true;
}

bool gtp_read_seconds(GtpCall *call, int32_t index, double low, double *out)
{
    return parse_decimal(call->args[index], low, SECONDS_MAX, out) ||
           FAIL(&call->error, "syntax error: '%.20s' is not a time from %.0f to %d seconds",
                call->args[index], low, SECONDS_MAX);
}

/* Returns the first byte of `*text`, decoding any escape, and steps past it. */
static char take_byte(const char **text)
{
    enum { HEX = 16 };
    const char *const at = *text;
    if (at[0] == '\\' && (at[1] == 'n' || at[1] == '\\')) {
        *text += 2;
        return (char)(at[1] == 'n' ? '\n' : '\\');
    }
    if (at[0] == '\\' && at[1] == 'x' && isxdigit((unsigned char)at[2]) &&
        isxdigit((unsigned char)at[3]) && (at[2] != '0' || at[3] != '0')) {
        *text += 4;
        return (char)strtol((const char[]){at[2], at[3], '\0'}, NULL, HEX);
    }
    return *(*text)++;
}

bool gtp_read_text(GtpCall *call, int32_t first, Text *out)
{
    for (int32_t i = first; i < call->count; i++) {
        text_append(out, i > first ? " " : "");
        for (const char *text = call->args[i]; *text != '\0';) {
            text_append_char(out, take_byte(&text));
        }
    }
    return !out->failed || FAIL_MEMORY(&call->error);
}

void gtp_reply_text(GtpCall *call, const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == '\n' || *text == '\\') {
            text_append(&call->reply, *text == '\n' ? "\\n" : "\\\\");
        } else {
            text_append_char(&call->reply, *text);
        }
    }
}

void gtp_stream(GtpCall *call)
{
    if (!call->streamed) {
        Text opening = {0};
        text_printf(&opening, "=%s \n", call->id);
        session_send(call->session, &opening);
        text_release(&opening);
        call->streamed = true;
    }
    session_send(call->session, &call->reply);
}

void gtp_begin_json_line(GtpCall *call, const char *type, const OutflankResult *result,
                         int32_t index)
{
    json_begin_line(&call->reply, type);
    move_json_scored(&call->reply, call->engine, &result->lines[index]);
    json_integer(&call->reply, "rank", index + 1);
    json_integer(&call->reply, "count", result->line_count);
    move_json_work(&call->reply, result);
}

void gtp_add_error_line(GtpCall *call, const char *message)
{
    json_begin_line(&call->reply, "error");
    json_string(&call->reply, "message", message);
    json_end_line(&call->reply);
}
