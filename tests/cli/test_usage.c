/* Flags, help, exit statuses, and the subcommands that read nothing. */
#include "testing.h"

#include <string.h>

#include "cli/run.h"

static void wrong_usage_exits_with_two_and_says_why(void **state)
{
    static const struct {
        const char *words[5];
        const char *complaint;
    } CASES[] = {
        {{"dance"}, "unknown subcommand: dance"},
        {{"--colour", "red"}, "unknown flag: --colour"},
        {{"-x"}, "unknown flag: -x"},
        {{"--depth"}, "--depth needs a value"},
        {{"--threads", "0"}, "threads must be 1 to 256"},
        {{"--size=7"}, "unacceptable size"},
        {{"perft"}, "expected DEPTH"},
        {{"perft", "1", "2"}, "unexpected argument: 2"},
        {{"perft", "nan"}, "DEPTH must be"},
        {{"perft", "--", "-1"}, "DEPTH must be"},
        {{"solve", "-", "--json=1"}, "--json takes no value"},
        {{"solve", "-", "--shard", "3/2"}, "--shard must be"},
        {{"bench", "--size", "6"}, "standard 8x8"},
        {{"play", "--black", "cat"}, "--black must be human or engine"},
        {{"play", "--time", "0"}, "--time must be"},
        {{"play", "--time", "1:"}, "--time must be"},
        {{"play", "--time", "5+nan"}, "--time must be"},
    };
    (void)state;
    Run run = {0};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        run_on_text(&run, "", CASES[i].words);
        assert_int_equal(run.status, STATUS_WRONG_USAGE);
        assert_string_equal(run.out, "");
        expect_part(run.err, CASES[i].complaint);
    }
    run_release(&run);
}

static void help_and_version_are_results(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "", "--help");
    expect_part(expect_part(run.out, "  solve "), "--variety");
    RUN(&run, "", "solve", "--json", "--help");
    assert_int_equal(run.status, STATUS_DONE);
    expect_part(expect_part(run.out, "Usage: outflank solve FILE"), "--shard I/N");
    RUN(&run, "", "--version");
    assert_string_equal(run.out, "Outflank " OUTFLANK_VERSION "\n");
    run_release(&run);
}

static void flags_are_the_options_of_the_protocol(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "legal_moves\nset", "--rules", "simple", "--size=4", "--goal", "fewest");
    assert_int_equal(run.status, STATUS_DONE);
    assert_string_equal(run.err, "");
    expect_part(expect_part(run.out, "= C1 D2 A3 B4\n\n"), "\nsize 4\nrules custom\n");
    RUN(&run, "name", "--log", "/no such folder/log");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    expect_part(run.err, "cannot open log");
    run_release(&run);
}

static void an_option_of_no_use_is_refused(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "", "perft", "1", "--threads", "3", "--size", "6");
    assert_int_equal(run.status, STATUS_DONE);
    assert_string_equal(run.out, "4\n");
    RUN(&run, "", "perft", "1", "--skill", "3");
    assert_int_equal(run.status, STATUS_WRONG_USAGE);
    expect_part(run.err, "perft makes no use of --skill");
    RUN(&run, "f5\n", "solve", "-", "--nodes", "1000", "--hash", "1");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    expect_part(run.err, "line 1: not solved");
    RUN(&run, "", "perft", "--help");
    assert_null(strstr(run.out, "--skill"));
    run_release(&run);
}

static void what_a_mode_has_no_use_for_is_refused(void **state)
{
    (void)state;
    static const char *const CASES[][7] = {
        {"book info makes no use of --depth", "book", "info", "--depth=3"},
        {"book info makes no use of --time", "book", "info", "--time=5"},
        {"book info makes no use of --rules", "book", "info", "--rules=anti"},
        {"book info FILE makes no use of --book", "book", "info", "builtin", "--book=none"},
        {"book merge makes no use of --positions", "book", "merge", "a", "--out=b",
         "--positions=5"},
        {"book merge makes no use of --nodes", "book", "merge", "a", "--out=b", "--nodes=5"},
        {"book merge makes no use of --book", "book", "merge", "a", "--out=b", "--book=none"},
        {".dat file, makes no use of --weights", "book", "merge", "a", "--out=b", "--weights=w"},
        {"book add makes no use of --shard", "book", "add", "f5", "--out=b", "--shard=1/2"},
        {"book grow makes no use of --encoding", "book", "grow", "--out=b", "--encoding=utf-8"},
        {"--list makes no use of --size", "opening", "--list", "--size=6"},
        {"--list-games makes no use of --book", "opening", "--list-games", "--games=f5",
         "--book=none"},
        {"opening GAME makes no use of --handicap", "opening", "f5", "--handicap=1"},
        {"takes no --games", "match", "--report", "r", "--games=2"},
        {"--mix-builds needs --resume", "match", "a", "b", "--mix-builds"},
        {"--encoding needs --openings", "match", "a", "b", "--encoding=utf-8"},
        {"review makes no use of --handicap", "review", "f5", "--handicap=1"},
        {"puzzles GAME makes no use of --seed", "puzzles", "f5", "--seed=1"},
        {"without a GAME makes no use of --encoding", "puzzles", "--encoding=utf-8"},
        {"play makes no use of --log", "play", "--log=l"},
    };
    Run run = {0};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        run_on_text(&run, "", &CASES[i][1]);
        assert_int_equal(run.status, STATUS_WRONG_USAGE);
        expect_part(run.err, CASES[i][0]);
    }
    RUN(&run, "", "book", "info", "--book=none", "--threads=1", "--hash=1");
    assert_int_equal(run.status, STATUS_DONE);
    RUN(&run, "", "opening", "--list", "--threads=1", "--hash=1");
    assert_int_equal(run.status, STATUS_DONE);
    run_release(&run);
}

static void a_complaint_shows_no_control_character(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "", "play", "--black", "\x1B[2J\xC2\x9Bx\x9B\xC3\xA9");
    expect_part(run.err, "'?[2J?"
                         "?x?\xC3\xA9'");
    run_release(&run);
}

static void perft_prints_plain_digits(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "", "perft", "7");
    assert_string_equal(run.out, "55092\n");
    RUN(&run, "", "perft", "--size", "4", "20");
    assert_string_equal(run.out, "60060\n");
    RUN(&run, "", "perft", "0");
    assert_string_equal(run.out, "1\n");
    run_release(&run);
}

static void the_manual_names_every_option(void **state)
{
    (void)state;
    char manual[32768] = {0};
    FILE *const file = fopen(SOURCE_DIR "/docs/options.md", "r");
    assert_non_null(file);
    assert_true(fread(manual, 1, sizeof manual - 1, file) > 0);
    (void)fclose(file);
    OutflankOptionDetails details;
    for (size_t i = 0; outflank_option_details(i, &details); i++) {
        const OutflankOption option = details.option;
        char cell[40];
        (void)snprintf(cell, sizeof cell, "`%s`", option.name);
        expect_part(manual, cell);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_usage_exits_with_two_and_says_why),
        cmocka_unit_test(help_and_version_are_results),
        cmocka_unit_test(flags_are_the_options_of_the_protocol),
        cmocka_unit_test(an_option_of_no_use_is_refused),
        cmocka_unit_test(what_a_mode_has_no_use_for_is_refused),
        cmocka_unit_test(a_complaint_shows_no_control_character),
        cmocka_unit_test(perft_prints_plain_digits),
        cmocka_unit_test(the_manual_names_every_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
