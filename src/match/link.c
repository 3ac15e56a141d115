#include "match/link.h"

#include <math.h>
#include <string.h>

#include "platform/time.h"

enum { ANSWER_BYTES_MAX = 1 << 20 };

/* The longest that a wait goes without looking at the stop flag. */
static const double WAIT_SLICE_S = 0.05;

/* How long to wait for the exit status of a process that has closed its output. */
static const double LAST_WORDS_S = 0.5;

static void end_process(Link *link, double grace_s, Error *fate)
{
    relay_end(link->relay);
    process_end(link->process, grace_s, fate);
    link->relay = NULL;
    link->process = NULL;
}

bool link_open(Link *link, const ProcessPlan *plan, Error *error)
{
    link->unread_from = link->unread_to = 0;
    link->process = process_start(plan, error);
    if (link->process == NULL || link->trace == NULL) {
        return link->process != NULL;
    }
    link->relay = relay_start(link->process, link->trace);
    if (link->relay == NULL) {
        end_process(link, 0, NULL);
        return FAIL_AS(error, ERROR_MEMORY, "no thread is left to show its standard error");
    }
    return true;
}

void link_close(Link *link, double grace_s)
{
    end_process(link, grace_s, NULL);
    text_release(&link->sent);
    text_release(&link->line);
}

void link_allow(Link *link, double limit_s)
{
    link->watch = stopwatch_start(time_now_s());
    link->limit_s = limit_s;
    link->heard = 0;
}

double link_elapsed_s(Link *link)
{
    return stopwatch_look(&link->watch, time_now_s());
}

const char *link_last_sent(const Link *link)
{
    return text_string(&link->sent);
}

static bool report_crash(Link *link)
{
    Error fate = {.code = ERROR_NONE};
    end_process(link, LAST_WORDS_S, &fate);
    return LINK_FAIL(link, REASON_CRASH, "%s after '%.80s'", fate.message, link_last_sent(link));
}

/* Gives the length of the next wait, or fails if there may be no more. */
static bool may_wait(Link *link, double *seconds)
{
    const double left_s = link->limit_s - link_elapsed_s(link);
    *seconds = link->watch.waiting_s = fmin(left_s, WAIT_SLICE_S);
    return (left_s > 0 && !atomic_load(link->stop)) ||
           LINK_FAIL(link, REASON_HANG, "no answer to '%.80s' in %g s", link_last_sent(link),
                     link->limit_s);
}

static void trace(const Link *link, char direction, const char *line)
{
    if (link->trace != NULL) {
        trace_line(link->trace, link->trace_name.text, direction, line);
    }
}

static bool write_all(Link *link, const char *bytes, size_t length)
{
    for (double wait_s = 0;;) {
        size_t count = 0;
        if (!process_write(link->process, bytes, length, wait_s, &count)) {
            return report_crash(link);
        }
        bytes += count;
        length -= count;
        if (length == 0 || !may_wait(link, &wait_s)) {
            return length == 0;
        }
    }
}

bool link_vsend(Link *link, const char *format, va_list arguments)
{
    Text *const sent = &link->sent;
    text_clear(sent);
    text_vprintf(sent, format, arguments);
    trace(link, '<', text_string(sent));

    /* One write carries the line and its end, so the engine wakes once. */
    text_clear(&link->line);
    text_append(&link->line, text_string(sent));
    text_append_char(&link->line, '\n');
    return write_all(link, text_string(&link->line), link->line.length);
}

bool link_send(Link *link, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const bool sent = link_vsend(link, format, arguments);
    va_end(arguments);
    return sent;
}

static bool refill(Link *link)
{
    link->unread_from = link->unread_to = 0;
    for (double wait_s = 0; link->unread_to == 0;) {
        if (!may_wait(link, &wait_s)) {
            return false;
        }
        if (!process_read(link->process, link->unread, sizeof link->unread, wait_s,
                          &link->unread_to)) {
            return report_crash(link);
        }
    }
    link->heard += link->unread_to;
    return link->heard <= ANSWER_BYTES_MAX ||
           LINK_FAIL(link, REASON_GARBLED, "an endless answer to '%.80s'", link_last_sent(link));
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

static const char *tidy(Text *line)
{
    while (line->length > 0 && is_blank(line->bytes[line->length - 1])) {
        line->bytes[--line->length] = '\0';
    }
    for (size_t i = 0; i < line->length; i++) {
        line->bytes[i] = (char)(line->bytes[i] == '\0' ? '?' : line->bytes[i]);
    }
    const char *start = text_string(line);
    while (is_blank(*start)) {
        start++;
    }
    return start;
}

const char *link_receive(Link *link)
{
    text_clear(&link->line);
    for (const char *end = NULL; end == NULL;) {
        if (link->unread_from == link->unread_to && !refill(link)) {
            return NULL;
        }
        const char *const start = link->unread + link->unread_from;
        const size_t available = link->unread_to - link->unread_from;
        end = memchr(start, '\n', available);
        const size_t length = end != NULL ? (size_t)(end - start) : available;
        text_append_bytes(&link->line, start, length);
        link->unread_from += length + (end != NULL);
    }
    const char *const line = tidy(&link->line);
    trace(link, '>', line);
    return line;
}
