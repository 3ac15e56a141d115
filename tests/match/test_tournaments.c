/* test_tournaments.c - round robins and gauntlets. */
#include "harness.h"

#include <sys/stat.h>
#include <unistd.h>

#define THREE "match ./mock './mock --seed 1' 'nboard:1:./mock --seed 2' "

static int32_t count_out(const Harness *harness, const char *part)
{
    return count_of(text_string(&harness->out), part);
}

static void a_round_robin_ranks_its_engines(void **state)
{
    Harness *const harness = *state;
    harness_succeed(harness, "match './mock --fault resign' \"" OUTFLANK " --depth 3\" ./mock "
                             "--name meek --name strong --games 4 --json");
    assert_int_equal(count_out(harness, "\"type\":\"game\""), 12);
    assert_int_equal(count_out(harness, "\"type\":\"match\""), 3);
    assert_out(harness,
               "\"black\":\"./mock\",\"black_engine\":3,\"white\":\"meek\",\"white_engine\":1");
    assert_out(harness, "\"first\":\"strong\",\"second\":\"./mock\",\"games\":4,\"wins\":4");
    const char *rest = text_string(&harness->out);
    static const char *const RANKING[] = {
        "{\"type\":\"standing\",\"name\":\"strong\",\"engine\":2,\"games\":8,\"points\":8,",
        "{\"type\":\"standing\",\"name\":\"./"
        "mock\",\"engine\":3,\"games\":8,\"points\":4,\"elo\":0,",
        "{\"type\":\"standing\",\"name\":\"meek\",\"engine\":1,\"games\":8,\"points\":0,",
    };
    for (size_t i = 0; i < COUNT_OF(RANKING); i++) {
        assert_has(rest, RANKING[i]);
        rest = strstr(rest, RANKING[i]);
    }
}

static void a_gauntlet_has_only_the_first_engines_pairings(void **state)
{
    Harness *const harness = *state;
    harness_succeed(harness, "match ./mock ./mock './mock --fault resign' --gauntlet --games 2");
    assert_out(harness, "\n  #    1    2    3  Engine\n"
                        "  1    .  1-1  2-0  ./mock\n"
                        "  2  1-1    .    .  ./mock (2)\n"
                        "  3  0-2    .    .  ./mock --fault resign\n");
    assert_out(harness, "      4       3.0   75.0%   +0.00       0  ./mock\n");
}

static void every_pairing_has_the_same_openings_and_each_engine_its_own_settings(void **state)
{
    Harness *const harness = *state;
    harness_write("book", "f5d6\nf5f6\n", 10);
    harness_succeed(harness,
                    "match ./mock ./mock './mock --log log' --openings book --games 3 --json "
                    "--time 100 --time3 200 --setup3 'set depth 3' --dir3 .");
    assert_int_equal(count_out(harness, "\"type\":\"game\""), 9);
    assert_int_equal(count_out(harness, "\"opening\":\"f5d6\"") *
                         count_out(harness, "\"opening\":\"f5f6\""),
                     6 * 3);
    assert_int_equal(count_of(harness_read(harness, "log"), "set depth 3\n"), 1);
    assert_has(harness_read(harness, "log"), "absolute 200.0000\n");
}

static void shards_and_a_resumed_run_give_the_table_of_one_run(void **state)
{
    Harness *const harness = *state;
    Text table = {0};
    harness_succeed(harness, THREE "--games 7 --results whole");
    text_append(&table, text_string(&harness->out));

    harness_succeed(harness, THREE "--games 7 --results a --shard 1/2 --concurrency 3");
    harness_succeed(harness, THREE "--games 7 --results b --shard 2/2");
    harness_succeed(harness, "match --report b");
    assert_err(harness, "hold 9 of the match's 21 games");
    harness_succeed(harness, "match --report b a");
    assert_string_equal(text_string(&harness->out), text_string(&table));

    const char *const whole = harness_read(harness, "whole");
    harness_write("cut", whole, strlen(whole) / 2);
    harness_succeed(harness, THREE "--games 7 --results cut --resume --concurrency 2");
    assert_string_equal(text_string(&harness->out), text_string(&table));
    text_release(&table);

    assert_int_equal(harness_run(harness, THREE "--gauntlet --results cut --resume"), 1);
    assert_err(harness, "\"gauntlet\" is 'false' there");
    assert_int_equal(harness_run(harness, "match ./mock './mock --seed 1' --results cut --resume"),
                     1);
    assert_err(harness, "another number of engines");
    assert_int_equal(harness_run(harness, "match --report cut --sprt 0,5"), STATUS_WRONG_USAGE);
}

static void an_engine_that_cannot_start_stops_all_before_the_first_game(void **state)
{
    Harness *const harness = *state;
    assert_int_equal(harness_run(harness, THREE "./absent --results r --save g.sgf --json"),
                     STATUS_BAD_INPUT);
    assert_err(harness, "engine 4 (./absent): cannot start");
    assert_int_equal(count_out(harness, "\"type\":\"game\""), 0);
    assert_true(access("r", F_OK) != 0 && access("g.sgf", F_OK) != 0);
}

static void an_engine_that_dies_for_good_loses_only_its_own_games(void **state)
{
    static const char SCRIPT[] = "#!/bin/sh\nrm once\nexec ./mock --fault crash\n";
    Harness *const harness = *state;
    harness_write("once", SCRIPT, strlen(SCRIPT));
    assert_int_equal(chmod("once", S_IRWXU), 0);
    harness_succeed(harness,
                    "match ./mock ./once './mock --seed 1' --games 4 --concurrency 2 --json");
    assert_int_equal(count_out(harness, "\"reason\":\"finished\""), 4);
    assert_out(harness, "\"name\":\"./once\",\"engine\":2,\"games\":8,\"points\":0,");
    assert_out(harness, "\"faults\":8,");
    assert_err(harness, "crash: engine 2: cannot start: ./once: No such file");
}

static void more_engines_than_are_kept_running_all_play(void **state)
{
    Harness *const harness = *state;
    harness_succeed(harness, "match ./mock ./mock ./mock ./mock ./mock ./mock ./mock ./mock ./mock "
                             "'./mock --log log' --size 4 --gauntlet --games 4 --time10 50 --json");
    assert_int_equal(count_out(harness, "\"reason\":\"finished\""), 36);
    assert_int_equal(count_of(harness_read(harness, "log"), "list_commands"), 3);
}

static void wrong_flags_are_named(void **state)
{
    static const char *const CASES[][2] = {
        {THREE "--time4 5", "--time4 is for an engine that is not there"},
        {THREE "--name a --name a", "a name of its own"},
        {THREE "--name ''", "a name of its own"},
        {THREE "--name a --name b --name c --name d", "more names than commands"},
        {THREE "--sprt-discs 0,1", "an SPRT compares two engines"},
        {THREE "--games 4000000", "--games must be 1 to 3333332"},
        {"match ./mock", "expected two commands"},
    };
    Harness *const harness = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(harness_run(harness, CASES[i][0]), STATUS_WRONG_USAGE);
        assert_err(harness, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        harness_test(a_round_robin_ranks_its_engines),
        harness_test(a_gauntlet_has_only_the_first_engines_pairings),
        harness_test(every_pairing_has_the_same_openings_and_each_engine_its_own_settings),
        harness_test(shards_and_a_resumed_run_give_the_table_of_one_run),
        harness_test(an_engine_that_cannot_start_stops_all_before_the_first_game),
        harness_test(an_engine_that_dies_for_good_loses_only_its_own_games),
        harness_test(more_engines_than_are_kept_running_all_play),
        harness_test(wrong_flags_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
