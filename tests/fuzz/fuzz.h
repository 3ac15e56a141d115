/* fuzz.h - what every fuzz target defines and may use. */
#ifndef OUTFLANK_TESTS_FUZZ_FUZZ_H
#define OUTFLANK_TESTS_FUZZ_FUZZ_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/utf8.h"

/* Runs one input and returns 0. libFuzzer calls it, or else replay.c. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert(), it holds in every kind of build. */
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))

_Noreturn static inline void fuzz_fail(const char *condition, const char *file, int line)
{
    (void)fprintf(stderr, "%s:%d: not true: %s\n", file, line, condition);
    abort();
}

/* Requires one line of UTF-8 that is safe on a terminal. */
static inline void fuzz_require_shown(const char *text)
{
    for (uint32_t code = 0; *text != '\0'; text += utf8_decode(text, &code)) {
        REQUIRE(utf8_decode(text, &code) > 0 && !unicode_is_control(code));
    }
}

/* Returns a file in memory that holds `data`, at its start. */
static inline FILE *fuzz_file(const void *data, size_t size)
{
    FILE *const file = size == 0 ? tmpfile() : fmemopen(NULL, size + 1, "w+b");
    REQUIRE(file != NULL && fwrite(data, 1, size, file) == size && fseek(file, 0, SEEK_SET) == 0);
    return file;
}

#endif
