/* scratch.h - a temporary working folder, for targets whose input may make files. */
#ifndef OUTFLANK_TESTS_FUZZ_SCRATCH_H
#define OUTFLANK_TESTS_FUZZ_SCRATCH_H

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include "fuzz/fuzz.h"

typedef struct {
    char path[32];
    int home; /* The folder to go back to. */
} Scratch;

/* Makes an empty folder, and works in it. */
static inline Scratch scratch_enter(void)
{
    Scratch scratch = {.path = "/tmp/outflank-fuzz-XXXXXX", .home = open(".", O_RDONLY)};
    REQUIRE(scratch.home >= 0 && mkdtemp(scratch.path) != NULL && chdir(scratch.path) == 0);
    return scratch;
}

static inline void scratch_write(const char *name, const void *data, size_t size)
{
    FILE *const file = fopen(name, "wb");
    REQUIRE(file != NULL && fwrite(data, 1, size, file) == size && fclose(file) == 0);
}

/* Goes back, and removes the folder with its files. */
static inline void scratch_leave(const Scratch *scratch)
{
    DIR *const folder = opendir(scratch->path);
    REQUIRE(folder != NULL);
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        (void)unlinkat(dirfd(folder), entry->d_name, 0);
    }
    REQUIRE(closedir(folder) == 0 && fchdir(scratch->home) == 0 && close(scratch->home) == 0);
    REQUIRE(rmdir(scratch->path) == 0);
}

#endif
