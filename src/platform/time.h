/* time.h - a clock for measuring. */
#ifndef OUTFLANK_PLATFORM_TIME_H
#define OUTFLANK_PLATFORM_TIME_H

/* Returns seconds since some fixed moment. Setting the date does not move it, except in the
 * ISO-only build, which has no other clock. */
double time_now_s(void);

#endif
