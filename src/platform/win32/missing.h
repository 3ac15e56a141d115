/* missing.h - what the project uses of C17 and msvcrt.dll lacks. The build puts this before every
 * source file when that is the C library. */
#ifndef OUTFLANK_PLATFORM_WIN32_MISSING_H
#define OUTFLANK_PLATFORM_WIN32_MISSING_H

#include <time.h>

#define TIME_UTC 1
int timespec_get(struct timespec *now, int base);

#endif
