#include "train/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool files_exists(const char *path)
{
    FILE *const file = fopen(path, "rb");
    if (file != NULL) {
        (void)fclose(file);
    }
    return file != NULL;
}

bool files_read_start(const char *path, void *out, size_t bytes, Error *error)
{
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        return FAIL(error, "%s: %s", path, strerror(errno));
    }
    const bool whole = fread(out, 1, bytes, file) == bytes;
    if (!whole) {
        error_set(error, "%s: %s", path, ferror(file) ? strerror(errno) : "the file is too short");
    }
    (void)fclose(file);
    return whole;
}
