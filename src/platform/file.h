/* file.h - writing a file whole or not at all, and telling files apart. */
#ifndef OUTFLANK_PLATFORM_FILE_H
#define OUTFLANK_PLATFORM_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "base/error.h"
#include "base/text.h"

enum { FILE_COPIES_MAX = 100000 };

/* Writes `bytes` to a new file beside `path`, then renames that over it, so a failure or a crash
 * leaves the old file as it was. A link is followed, and the owner and permissions are kept. Where
 * renaming would lose a hard link or the owner, the new file is copied into the old one instead,
 * and a failure half way through leaves both. What is not a plain file, such as a terminal, is
 * written in place. The message names the path and the cause. */
bool file_replace(const char *path, const char *bytes, size_t length, Error *error);

/* Returns whether `path` leads to a plain file that is not empty. */
bool file_has_content(const char *path);

/* Before such a file is replaced, copies it to PATH.1, or the first free number, whose name it
 * puts in the empty `name`. Does nothing for any other path. Fails if the file may not be replaced.
 */
bool file_keep_copy(const char *path, Text *name, Error *error);

/* Returns whether writing to one path would change the other: they lead to one plain file, by
 * whatever spelling or link, or would once it was made. ISO C can only compare the names. */
bool file_is_same(const char *path, const char *other);

/* The same for a path and an open stream. ISO C cannot tell, and says no. */
bool file_is_stream(const char *path, FILE *stream);

/* Makes a write past the limit on file size fail like one to a full disk, where it would end the
 * process. For a program's main(), since it holds for the whole process. */
void file_survive_size_limit(void);

#endif
