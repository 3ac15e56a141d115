/* file.h - telling files apart. They are written through output.h. */
#ifndef OUTFLANK_PLATFORM_FILE_H
#define OUTFLANK_PLATFORM_FILE_H

#include <stdbool.h>
#include <stdio.h>

#include "platform/disk.h"

bool file_exists(const char *path);

/* Returns whether `path` leads to a plain file that is not empty. */
bool file_has_content(const char *path);

/* Returns whether writing to one path would change the other: they lead to one plain file, by
 * whatever spelling or link, or would once it was made. ISO C can only compare the names. */
bool file_is_same(const char *path, const char *other);

/* The same for open streams. ISO C cannot tell, and says no. */
bool file_is_stream(const char *path, FILE *stream);
bool file_streams_are_same(FILE *stream, FILE *other);

/* Makes a write past the limit on file size fail like one to a full disk, where it would end the
 * process. For a program's main(), since it holds for the whole process. */
void file_survive_size_limit(void);

#endif
