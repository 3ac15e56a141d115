#include "platform/time.h"

#include "platform/win32/system.h"

double time_now_s(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER ticks_per_s;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_per_s);
    return (double)ticks.QuadPart / (double)ticks_per_s.QuadPart;
}
