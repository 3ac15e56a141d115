/* system.h - the Windows header, and what the files of this folder share. */
#ifndef OUTFLANK_PLATFORM_WIN32_SYSTEM_H
#define OUTFLANK_PLATFORM_WIN32_SYSTEM_H

#include <math.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "base/error.h"

/* Sets `error` to `context`, `name`, and the system's words for the code `failure`. */
void system_explain(DWORD failure, const char *context, const char *name, Error *error);

/* Rounds up, so that a short wait is not a spin. Never INFINITE. */
static inline DWORD system_milliseconds(double seconds)
{
    return (DWORD)fmin(ceil(fmax(seconds, 0) * 1000), INFINITE - 1);
}

#endif
