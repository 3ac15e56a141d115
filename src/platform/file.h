/* file.h - writing a file whole or not at all, and telling files apart. */
#ifndef OUTFLANK_PLATFORM_FILE_H
#define OUTFLANK_PLATFORM_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "base/error.h"

/* Writes `bytes` to a new file beside `path`, then renames that over it, so a failure or a crash
 * leaves the old file as it was. A link is followed, and permissions are kept. What is not a plain
 * file, such as a terminal, is written in place. The message names the path and the cause. */
bool file_replace(const char *path, const char *bytes, size_t length, Error *error);

/* Returns whether writing to one path would change the other: they lead to one plain file, by
 * whatever spelling or link, or would once it was made. ISO C can only compare the names. */
bool file_is_same(const char *path, const char *other);

/* The same for a path and an open stream. ISO C cannot tell, and says no. */
bool file_is_stream(const char *path, FILE *stream);

/* Makes a write past the limit on file size fail like one to a full disk, where it would end the
 * process. For a program's main(), since it holds for the whole process. */
void file_survive_size_limit(void);

#endif
