/* scratch.h - a folder of files for a test to work in. */
#ifndef OUTFLANK_TESTS_CLI_SCRATCH_H
#define OUTFLANK_TESTS_CLI_SCRATCH_H

#include <dirent.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "testing.h"

static inline int32_t scratch_count(bool removing)
{
    DIR *const folder = opendir(".");
    int32_t count = 0;
    if (folder == NULL) {
        abort();
    }
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (entry->d_name[strspn(entry->d_name, ".")] != '\0') {
            count += !removing || remove(entry->d_name) == 0;
        }
    }
    (void)closedir(folder);
    return count;
}

/* Empties it first. Each test program needs one of its own. */
static inline void scratch_enter(const char *folder)
{
    (void)mkdir(folder, S_IRWXU);
    assert_int_equal(chdir(folder), 0);
    (void)scratch_count(true);
}

static inline void scratch_write_bytes(const char *path, const void *bytes, size_t length)
{
    FILE *const file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

static inline void scratch_write(const char *path, const char *text)
{
    scratch_write_bytes(path, text, strlen(text));
}

/* Returns the start of the file, until the next call. */
static inline const char *scratch_read(const char *path)
{
    static char text[4096];
    FILE *const file = fopen(path, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    assert_int_equal(fclose(file), 0);
    return text;
}

#endif
