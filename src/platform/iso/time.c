#include "platform/time.h"

#include <time.h>

bool time_to_utc(time_t seconds, struct tm *out)
{
    const struct tm *const date = gmtime(&seconds); /* ISO C has no thread-safe gmtime(). */
    if (date != NULL) {
        *out = *date;
    }
    return date != NULL;
}

double time_now_s(void)
{
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
