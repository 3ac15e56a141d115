#include "platform/time.h"

#include <time.h>

bool time_to_utc(time_t seconds, struct tm *out)
{
    return gmtime_r(&seconds, out) != NULL;
}

double time_now_s(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
