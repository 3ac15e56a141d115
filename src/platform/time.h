/* time.h - a clock for measuring, and the calendar. */
#ifndef OUTFLANK_PLATFORM_TIME_H
#define OUTFLANK_PLATFORM_TIME_H

#include <stdbool.h>
#include <time.h>

/* Returns seconds since some fixed moment. Setting the date does not move it, except in the
 * ISO-only build, which has no other clock. */
double time_now_s(void);

/* As gmtime(), but into the caller's memory. Returns false if the date is out of range. */
bool time_to_utc(time_t seconds, struct tm *out);

#endif
