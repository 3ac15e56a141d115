/* call.h - what the handler of an NBoard line works with. */
#ifndef OUTFLANK_PROTOCOL_NBOARD_CALL_H
#define OUTFLANK_PROTOCOL_NBOARD_CALL_H

#include <stdbool.h>

#include "base/error.h"
#include "protocol/session.h"

/* One line being answered. */
typedef struct {
    Session *session;
    Outflank *engine;
    const char *line;
    const char *argument; /* The word after the command; empty if there is none. */
    Text out;             /* Whole lines, sent when the handler returns. */
    Error error;          /* Left empty if outflank_error() has the reason. */
} NboardCall;

/* Returns false, having changed nothing, if the line is refused. */
typedef bool NboardHandler(NboardCall *call);

/* Sends the lines so far, then `status`, which the client shows until the next. */
static inline void nboard_send_status(NboardCall *call, const char *status)
{
    text_printf(&call->out, "status %s\n", status);
    session_send(call->session, &call->out);
}

#endif
