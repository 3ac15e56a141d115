/* status_line.h - a line on standard error that shows how a long job stands. */
#ifndef OUTFLANK_CLI_STATUS_LINE_H
#define OUTFLANK_CLI_STATUS_LINE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    /* Each line replaces the last, on a terminal. Otherwise each is printed on a new line. */
    bool live;
    int live_width; /* The width of the line now on the terminal. */
    double period_s;
    double started_s;
    double shown_s;
} StatusLine;

/* `logged_period_s` is the time between lines when they are not `live`. */
StatusLine status_line_start(FILE *stream, bool live, double logged_period_s);

/* Returns whether it is time for another line, which the caller must then show. */
bool status_line_is_due(StatusLine *line);

void status_line_show(StatusLine *line, const char *text);

/* Clears the way for other output. */
void status_line_erase(StatusLine *line);

#endif
