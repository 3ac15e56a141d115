/* test_shell_words.c - splitting an engine's command. */
#include "testing.h"

#include <stdlib.h>

#include "base/text.h"
#include "match/shell_words.h"

static void assert_splits(const char *command, const char *expected)
{
    const char **const words = shell_words_split(command, NULL);
    assert_non_null(words);
    Text joined = {0};
    for (size_t i = 0; words[i] != NULL; i++) {
        text_printf(&joined, "[%s]", words[i]);
    }
    assert_string_equal(text_string(&joined), expected);
    text_release(&joined);
    free((void *)words);
}

static void quotes_and_backslashes_work_as_in_a_shell(void **state)
{
    (void)state;
    assert_splits(" a\tb  c d e ", "[a][b][c][d][e]");
    assert_splits("'my engine' --name=\"a 'b'\" '' x", "[my engine][--name=a 'b'][][x]");
    assert_splits("my\\ engine \"a\\\"b\\n\" 'c\\'", "[my engine][a\"b\\n][c\\]");
}

static void nothing_is_expanded_and_windows_paths_survive(void **state)
{
    (void)state;
    assert_splits("e $HOME *;x >out", "[e][$HOME][*;x][>out]");
    assert_splits("C:\\engines\\..\\edax.exe dir\\", "[C:\\engines\\..\\edax.exe][dir\\]");
}

static void an_empty_command_or_an_open_quote_is_refused(void **state)
{
    (void)state;
    Error error;
    assert_null(shell_words_split("  ", &error));
    assert_string_equal(error.message, "the command is empty");
    assert_null(shell_words_split("engine 'oops", &error));
    assert_string_equal(error.message, "a quote is not closed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quotes_and_backslashes_work_as_in_a_shell),
        cmocka_unit_test(nothing_is_expanded_and_windows_paths_survive),
        cmocka_unit_test(an_empty_command_or_an_open_quote_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
