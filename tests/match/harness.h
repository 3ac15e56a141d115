/* harness.h - runs `outflank match` inside the test, in a scratch folder. */
#ifndef OUTFLANK_TESTS_MATCH_HARNESS_H
#define OUTFLANK_TESTS_MATCH_HARNESS_H

#include "testing.h"

#include <string.h>

#include "base/text.h"
#include "cli/invocation.h"

/* Commands of engines, to which flags may be added. */
#define MOCK "'" MOCK_ENGINE "'"
#define NBOARD_MOCK "nboard:4:" MOCK
#define OUTFLANK "'" BUILD_DIR "/outflank' --threads 1 --hash 1 --book none"

typedef struct {
    char folder[64];
    Text out; /* Of the last match. */
    Text err;
    Text file; /* The last that was read. */
} Harness;

/* cmocka's set-up and tear-down. The state is a Harness, and its folder is the current one. */
int harness_open(void **state);
int harness_close(void **state);
#define harness_test(test) cmocka_unit_test_setup_teardown(test, harness_open, harness_close)

/* `flags` are split as a shell would. */
ExitStatus harness_match(Harness *harness, const char *first, const char *second,
                         const char *flags);

/* These run any command line after "outflank". The folder has the mock as ./mock. */
ExitStatus harness_run(Harness *harness, const char *line);
void harness_succeed(Harness *harness, const char *line);

/* Returns the line of type "match", up to its times, which differ from run to run. It lasts until
 * the next call with the same `copy`. */
const char *harness_standing(const Harness *harness, Text *copy);

const char *harness_read(Harness *harness, const char *path);
void harness_write(const char *path, const char *bytes, size_t length);

int32_t count_of(const char *text, const char *part);

#define assert_has(text, part)                                                                     \
    do {                                                                                           \
        if (strstr(text, part) == NULL) {                                                          \
            fail_msg("no '%s' in:\n%s", part, text);                                               \
        }                                                                                          \
    } while (false)
#define assert_out(harness, part) assert_has(text_string(&(harness)->out), part)
#define assert_err(harness, part) assert_has(text_string(&(harness)->err), part)

#endif
