/* test_limits.c - input past the stated limits is refused once, and not read to its end. */
#include <string.h>

#include "record/fixtures.h"
#include "record/game_reader.h"
#include "record/problem_reader.h"
#include "testing.h"

/* Repeats `length` bytes after `start`, up to twice `limit`. */
static void assert_refused(const char *start, const char *repeated, size_t length, size_t limit,
                           const char *cause)
{
    Text text = {0};
    text_append(&text, start);
    while (text.length < 2 * limit) {
        text_append_bytes(&text, repeated, length);
    }
    const Rules rules = standard_rules();
    FILE *const file = file_holding(text_string(&text), text.length);
    Error error;
    Game *record = NULL;
    GameReader *const reader = game_reader_create(file, "in", &(Assumed){.rules = rules}, &error);
    assert_int_equal(game_reader_next(reader, &record, &error), READ_BAD);
    if (strstr(error.message, cause) == NULL) {
        fail_msg("%s", error.message);
    }
    assert_int_equal(game_reader_next(reader, &record, &error), READ_END);
    assert_true((size_t)ftell(file) < text.length);
    game_reader_destroy(reader);
    (void)fclose(file);
    text_release(&text);
}

#define WORDS "some words that go on and on, and on and on\n"

static void binary_data_is_refused(void **state)
{
    (void)state;
    assert_refused("", "", 1, 100, "binary data");
    assert_refused("{\"type\":\"settings\"}\n", "\0\0\0\0\0\0\0", 8, IDLE_BYTES_MAX, "binary data");
    assert_refused("\x89PNG\r\n", "\x1A\n\0\0\0\r", 6, 100, "binary data");
}

static void an_endless_line_is_refused(void **state)
{
    (void)state;
    assert_refused("", "f5d6c3d3", 8, LINE_BYTES_MAX, "the line is over 1 MiB");
}

static void an_endless_game_is_refused(void **state)
{
    (void)state;
    assert_refused("(;GM[2]C[", WORDS, strlen(WORDS), RECORD_TREE_BYTES_MAX, "over 16 MiB");
    assert_refused("[Black \"x\"]\n{", WORDS, strlen(WORDS), RECORD_TREE_BYTES_MAX, "over 16 MiB");
    assert_refused("{\"moves\":\n", WORDS, strlen(WORDS), RECORD_BYTES_MAX, "over 4 MiB");
    assert_refused("id,moves\n1,\"", WORDS, strlen(WORDS), RECORD_BYTES_MAX, "over 4 MiB");
}

static void endless_nesting_is_refused(void **state)
{
    (void)state;
    assert_refused("(;GM[2]", "(;\n", 3, 20000, "nest over 4096 deep");
}

static void endless_lines_with_no_game_are_refused(void **state)
{
    (void)state;
    assert_refused("", "y\n", 2, 200000, "with no game");

    Text blank = {0};
    text_printf(&blank, "%*s", 2 * IDLE_LINES_MAX, "");
    memset(blank.bytes, '\n', blank.length);
    const Rules rules = standard_rules();
    FILE *const file = file_holding(blank.bytes, blank.length);
    ProblemReader *const reader = problem_reader_create(file, &(Assumed){.rules = rules}, NULL);
    Problem problem;
    assert_int_equal(problem_reader_next(reader, &problem, NULL), READ_BAD);
    assert_int_equal(problem_reader_next(reader, &problem, NULL), READ_END);
    problem_reader_destroy(reader);
    (void)fclose(file);
    text_release(&blank);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(binary_data_is_refused),
        cmocka_unit_test(an_endless_line_is_refused),
        cmocka_unit_test(an_endless_game_is_refused),
        cmocka_unit_test(endless_nesting_is_refused),
        cmocka_unit_test(endless_lines_with_no_game_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
