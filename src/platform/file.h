/* file.h - writing a file whole or not at all. */
#ifndef OUTFLANK_PLATFORM_FILE_H
#define OUTFLANK_PLATFORM_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

/* Writes `bytes` to a new file beside `path`, then renames that over it, so a failure or a crash
 * leaves the old file as it was. A link is followed, and permissions are kept. What is not a plain
 * file, such as a terminal, is written in place. The message names the path and the cause. */
bool file_replace(const char *path, const char *bytes, size_t length, Error *error);

#endif
