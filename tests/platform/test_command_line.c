/* test_command_line.c - quoting for Windows, which needs no Windows to test. */
#include "testing.h"

#include "platform/win32/command_line.h"

static void assert_joins(const char *directory, const char *const words[], const char *expected)
{
    Text line = {0};
    command_line_append(&line, &(ProcessPlan){.words = words, .directory = directory});
    assert_string_equal(text_string(&line), expected);
    text_release(&line);
}

static void only_backslashes_before_a_quote_are_doubled(void **state)
{
    (void)state;
    assert_joins(NULL, (const char *[]){"e", "a\\b", "", "c d\\", "x\\\"y", "p\\q r", NULL},
                 "\"e\" a\\b \"\" \"c d\\\\\" \"x\\\\\\\"y\" \"p\\q r\"");
}

static void a_relative_program_is_found_from_its_own_folder(void **state)
{
    (void)state;
    assert_joins("my dir", (const char *[]){"./e", "a/b", NULL}, "\"my dir\\.\\e\" a/b");
    assert_joins("dir", (const char *[]){"C:/e", NULL}, "\"C:\\e\"");
    assert_joins("dir", (const char *[]){"e", NULL}, "\"e\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_backslashes_before_a_quote_are_doubled),
        cmocka_unit_test(a_relative_program_is_found_from_its_own_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
