/* test_process.c - child processes. */
#include "testing.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/process.h"

static const double AGES_S = 120;

static Process *start_shell(const char *script, const char *directory)
{
    const char *const words[] = {"sh", "-c", script, NULL};
    Process *const process =
        process_start(&(ProcessPlan){.words = words, .directory = directory}, NULL);
    assert_non_null(process);
    return process;
}

static void assert_says(Process *process, const char *expected)
{
    char heard[64] = {0};
    size_t count = 0;
    assert_true(process_read(process, heard, sizeof heard - 1, AGES_S, &count));
    assert_string_equal(heard, expected);
}

static void a_child_talks_from_its_folder_and_reports_its_end(void **state)
{
    (void)state;
    Process *const process = start_shell("read -r word; echo $word $(pwd -P); exit 7", "/");
    char byte = 0;
    size_t count = 1;
    assert_true(process_read(process, &byte, 1, 0.01, &count));
    assert_int_equal(count, 0);
    assert_true(process_write(process, "in\n", 3, AGES_S, &count));
    assert_says(process, "in /\n");
    assert_false(process_read(process, &byte, 1, AGES_S, &count));

    process_write(process, "late\n", 5, 0, &count); /* No SIGPIPE ends the test. */
    Error fate;
    process_end(process, AGES_S, &fate);
    assert_string_equal(fate.message, "exited with status 7");
}

static void a_child_that_never_reads_cannot_block_us(void **state)
{
    (void)state;
    static const char BLOCK[4096] = {0};
    Process *const process = start_shell("exec sleep 600", NULL);
    for (size_t count = 1; count > 0;) {
        assert_true(process_write(process, BLOCK, sizeof BLOCK, 0.01, &count));
    }
    Error fate;
    process_end(process, 0.01, &fate);
    assert_string_equal(fate.message, "had to be killed");
}

/* Every descendant inherits a pipe, which therefore closes when the last of them is gone. */
static void assert_no_survivor(bool parent_is_killed)
{
    int witness[2];
    assert_int_equal(pipe(witness), 0);
    const pid_t parent = fork();
    if (parent == 0) {
        Process *const process = start_shell("sleep 900 & echo up; wait", NULL);
        assert_says(process, "up\n");
        if (parent_is_killed) {
            (void)raise(SIGKILL);
        }
        process_end(process, 0, NULL);
        _Exit(0);
    }
    char byte = 0;
    close(witness[1]);
    alarm((unsigned)AGES_S);
    assert_int_equal(read(witness[0], &byte, 1), 0);
    alarm(0);
    close(witness[0]);
    assert_int_equal(waitpid(parent, NULL, 0), parent);
}

static void no_grandchild_survives_even_our_sudden_death(void **state)
{
    (void)state;
    assert_no_survivor(false);
    assert_no_survivor(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_talks_from_its_folder_and_reports_its_end),
        cmocka_unit_test(a_child_that_never_reads_cannot_block_us),
        cmocka_unit_test(no_grandchild_survives_even_our_sudden_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
