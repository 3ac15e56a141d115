/* system.h - the Windows header, and what the files of this folder share. */
#ifndef OUTFLANK_PLATFORM_WIN32_SYSTEM_H
#define OUTFLANK_PLATFORM_WIN32_SYSTEM_H

#include <io.h>
#include <math.h>
#include <stdio.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "base/error.h"

enum { PATH_BYTES = 4096, SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

static inline HANDLE system_handle(FILE *stream)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library returns handles as integers. */
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* Sets `error` to `context`, `name`, and the system's words for the code `failure`. */
void system_explain(DWORD failure, const char *context, const char *name, Error *error);

/* Rounds up, so that a short wait is not a spin. Never INFINITE. */
static inline DWORD system_milliseconds(double seconds)
{
    return (DWORD)fmin(ceil(fmax(seconds, 0) * 1000), INFINITE - 1);
}

#endif
