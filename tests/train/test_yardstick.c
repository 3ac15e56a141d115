#include "trainer_testing.h"

#include <sys/wait.h>

#define DEEP " '" ENGINE " --hash 1 --depth 7' "
#define POOR " '" ENGINE " --hash 1 --depth 1 --weights poor.bin' "

/* Returns the exit status, and leaves what was printed in `said`. */
static int shell(const char *command)
{
    FILE *const out = popen(command, "r"); /* NOLINT(cert-env33-c) */
    assert_non_null(out);
    said[fread(said, 1, sizeof said - 1, out)] = '\0';
    const int status = pclose(out);
    return WEXITSTATUS(status);
}

static double number_after(const char *words)
{
    assert_non_null(strstr(said, words));
    return strtod(strstr(said, words) + strlen(words), NULL);
}

static void a_better_build_gains_and_its_scores_are_kept(void **state)
{
    (void)state;
    assert_int_equal(
        train("play --depth 2 --empties 6 --styled 0 --loose 0 --games 400 --out g", NULL), 0);
    assert_int_equal(train("fit --from-nothing --passes 1 --out poor.bin g", NULL), 0);
    assert_int_equal(shell(YARDSTICK " gather g one two && cp one bare"), 0);

    assert_int_equal(shell(YARDSTICK " compare one" DEEP DEEP "&& cmp one bare"), 0);
    assert_non_null(strstr(said, " 0 with different moves"));

    assert_int_equal(shell(YARDSTICK " compare one --judge-nodes 50000" DEEP POOR), 0);
    assert_true(number_after("95%: ") > 0);
    const double gain = number_after("gains ");

    /* A judge of one node would give other scores, if they were not read from the set. */
    assert_int_equal(shell(YARDSTICK " compare one --judge-nodes 1" POOR DEEP), 0);
    assert_float_equal(number_after("gains "), -gain, 1e-4);
    assert_int_equal(shell(YARDSTICK " compare bare --judge-nodes 1" POOR DEEP), 0);
    assert_true(number_after("gains ") != -gain);
}

static void the_committed_halves_are_sound_and_share_no_position(void **state)
{
    (void)state;
    assert_int_equal(shell("cp " SOURCE_DIR "/tools/yardstick/*ing.txt ."), 0);
    assert_int_equal(shell(YARDSTICK " compare tuning.txt --positions 2" DEEP DEEP), 0);
    assert_int_equal(shell(YARDSTICK " compare reporting.txt --positions 2" DEEP DEEP), 0);
    assert_int_equal(shell("cut -d';' -f1 tuning.txt reporting.txt | sort | uniq -d"), 0);
    assert_string_equal(said, "Outflank yardstick 1\n");
}

static void a_file_that_is_no_set_is_named_and_left_alone(void **state)
{
    (void)state;
    write_text("notes", "My notes\n", 1);
    assert_int_equal(shell(YARDSTICK " compare notes" DEEP DEEP "2>&1; cat notes"), 0);
    assert_string_equal(said,
                        "yardstick: notes, line 1: expected 'Outflank yardstick 1'\nMy notes\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_better_build_gains_and_its_scores_are_kept),
        cmocka_unit_test(the_committed_halves_are_sound_and_share_no_position),
        cmocka_unit_test(a_file_that_is_no_set_is_named_and_left_alone),
    };
    return cmocka_run_group_tests(tests, enter_folder, remove_folder);
}
