/* link.h - a conversation with an engine's process, a line at a time and against a deadline. */
#ifndef OUTFLANK_MATCH_LINK_H
#define OUTFLANK_MATCH_LINK_H

#include <stdatomic.h>
#include <stdio.h>

#include "base/text.h"
#include "match/schedule.h"
#include "match/stopwatch.h"
#include "match/trace.h"
#include "record/formats/match_outcome.h"

typedef struct {
    /* The owner sets these. */
    const atomic_bool *stop; /* Makes every wait fail soon after it is set. */
    FILE *trace;             /* Gets a copy of every line; may be NULL. */
    Title trace_name;

    Process *process; /* NULL when none is running. */
    Relay *relay;
    Reason fault; /* What went wrong, after a call has returned false. */
    Error detail;

    Stopwatch watch; /* Of the present exchange. */
    double limit_s;
    size_t heard; /* Bytes received in it. */
    Text sent;
    Text line;
    char unread[4096];
    size_t unread_from;
    size_t unread_to;
} Link;

/* `plan` must keep errors exactly when there is a trace. */
bool link_open(Link *link, const ProcessPlan *plan, Error *error);

/* Ends the process, if there is one, after at most `grace_s`. */
void link_close(Link *link, double grace_s);

/* Begins an exchange, all of whose sending and receiving must be over in `limit_s`. */
void link_allow(Link *link, double limit_s);

/* Returns how long the exchange has taken. */
double link_elapsed_s(Link *link);

/* Sends one line. */
bool link_send(Link *link, const char *format, ...) PRINTF_LIKE(2, 3);
bool link_vsend(Link *link, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Returns the next line without the blanks round it, valid until the next call; or NULL. */
const char *link_receive(Link *link);

/* Returns the last line that was sent. */
const char *link_last_sent(const Link *link);

/* Records a fault and evaluates to false, for `return LINK_FAIL(link, ...)`. */
#define LINK_FAIL(link, reason, ...) ((link)->fault = (reason), FAIL(&(link)->detail, __VA_ARGS__))

#endif
