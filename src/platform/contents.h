/* contents.h - a whole binary file in memory, aligned for any use. */
#ifndef OUTFLANK_PLATFORM_CONTENTS_H
#define OUTFLANK_PLATFORM_CONTENTS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

/* Zeroed when it holds nothing. */
typedef struct {
    void *bytes;
    size_t length;
} Contents;

/* Fails, leaving `*out` alone, if the file is longer than `most_bytes` or cannot be measured, as a
 * pipe cannot. The message gives the cause, and not the path. */
bool contents_read(const char *path, size_t most_bytes, Contents *out, Error *error);

/* The same for a file that may be larger than memory. Its bytes must not be changed, here or on
 * disk, but it may grow. */
bool contents_map(const char *path, Contents *out, Error *error);

/* Fails, leaving `*out` alone, if memory is short. */
bool contents_copy(const void *bytes, size_t length, Contents *out, Error *error);

void contents_release(Contents *contents);

#endif
