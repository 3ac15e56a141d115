/* file.h - finding files and telling them apart. They are written through output.h. */
#ifndef OUTFLANK_PLATFORM_FILE_H
#define OUTFLANK_PLATFORM_FILE_H

#include <stdbool.h>
#include <stdio.h>

#include "base/error.h"
#include "base/text.h"

bool file_exists(const char *path);

/* Returns whether `path` leads to something other than a plain file, such as a terminal. */
bool file_is_special(const char *path);

/* Returns whether `path` leads to a plain file that is not empty. */
bool file_has_content(const char *path);

/* Always false in the ISO C build, which cannot tell. */
bool file_is_folder(const char *path);

/* Calls `found` with the name of each file and folder in a folder, in no order, "." and ".."
 * included. Devices are left out, and so are links to folders, which could form a cycle. */
typedef void FileFound(const char *name, bool is_folder, void *context);
bool file_list_folder(const char *path, FileFound *found, void *context, Error *error);

/* Returns whether writing to one path would change the other: they lead to one plain file, by
 * whatever spelling or link, or would once it was made. ISO C can only compare the names. */
bool file_is_same(const char *path, const char *other);

/* The same for open streams. Always false in the ISO C build, which cannot tell. */
bool file_is_stream(const char *path, FILE *stream);
bool file_streams_are_same(FILE *stream, FILE *other);

/* Makes a write past the limit on file size fail like one to a full disk, where it would end the
 * process. For a program's main(), since it holds for the whole process. */
void file_survive_size_limit(void);

#endif
