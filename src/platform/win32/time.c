#include "platform/time.h"

#include "platform/win32/system.h"

bool time_to_utc(time_t seconds, struct tm *out)
{
    return gmtime_s(out, &seconds) == 0;
}

double time_now_s(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER ticks_per_s;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_per_s);
    return (double)ticks.QuadPart / (double)ticks_per_s.QuadPart;
}

#if defined(OUTFLANK_PLATFORM_WIN32_MISSING_H)
int timespec_get(struct timespec *now, int base)
{
    /* Windows counts in steps of 100 ns from the year 1601. */
    const ULONGLONG steps_per_s = 10000000;
    const ULONGLONG seconds_before_1970 = 11644473600;
    FILETIME time;
    GetSystemTimeAsFileTime(&time);
    const ULONGLONG steps = (ULONGLONG)time.dwHighDateTime << 32 | time.dwLowDateTime;
    now->tv_sec = (time_t)(steps / steps_per_s - seconds_before_1970);
    now->tv_nsec = (long)(steps % steps_per_s * 100);
    return base;
}
#endif
