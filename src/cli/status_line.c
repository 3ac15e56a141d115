#include "cli/status_line.h"

#include "base/integer.h"
#include "platform/time.h"

static const double LIVE_PERIOD_S = 0.2;

StatusLine status_line_start(FILE *stream, bool live, double logged_period_s)
{
    const double now_s = time_now_s();
    return (StatusLine){.stream = stream,
                        .live = live,
                        .period_s = live ? LIVE_PERIOD_S : logged_period_s,
                        .started_s = now_s,
                        .shown_s = now_s};
}

bool status_line_is_due(StatusLine *line)
{
    const double now_s = time_now_s();
    const bool due = now_s - line->shown_s >= line->period_s;
    if (due) {
        line->shown_s = now_s;
    }
    return due;
}

void status_line_show(StatusLine *line, const char *text)
{
    if (line->live) {
        line->live_width = fprintf(line->stream, "\r%-*s", int_max(line->live_width, 0), text) - 1;
    } else {
        (void)fprintf(line->stream, "%s\n", text);
    }
    (void)fflush(line->stream);
}

void status_line_erase(StatusLine *line)
{
    if (line->live_width > 0) {
        (void)fprintf(line->stream, "\r%*s\r", line->live_width, "");
        line->live_width = 0;
    }
}
