/* test_long_runs.c - results files, resuming, shards, stopping early, and Outflank as a player. */
#include "harness.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/thread.h"

#define RIVAL MOCK " --seed 1"

static void play(Harness *harness, const char *flags)
{
    if (harness_match(harness, MOCK, RIVAL, flags) != STATUS_DONE) {
        fail_msg("%s", text_string(&harness->err));
    }
}

static void assert_standing(const Harness *harness, const Text *expected)
{
    Text found = {0};
    assert_string_equal(harness_standing(harness, &found), text_string(expected));
    text_release(&found);
}

static void shards_merge_to_the_result_of_one_run(void **state)
{
    Harness *const harness = *state;
    Text whole = {0};
    play(harness, "--games 21 --json");
    assert_has(harness_standing(harness, &whole), "\"games\":21");

    play(harness, "--games 21 --shard 1/3 --results a");
    play(harness, "--games 21 --shard 2/3 --results b --concurrency 3");
    assert_out(harness, "Games   7:");
    play(harness, "--games 21 --shard 3/3 --results c");
    assert_int_equal(harness_match(harness, "c", "a", "b --report --json"), STATUS_DONE);
    assert_standing(harness, &whole);

    assert_int_equal(harness_match(harness, "a", "a", "--report"), STATUS_DONE);
    assert_err(harness, "counted already are left out (8)");
    assert_err(harness, "hold 8 of the match's 21 games");

    play(harness, "--games 2 --seed 2 --results other");
    assert_int_equal(harness_match(harness, "a", "other", "--report"), STATUS_BAD_INPUT);
    assert_err(harness, "other: it has other settings: \"seed\" is '2' there, not '1'");
    text_release(&whole);
}

static void a_file_cut_anywhere_resumes_to_the_same_result(void **state)
{
    Harness *const harness = *state;
    Text whole = {0};
    Text file = {0};
    play(harness, "--games 6 --results whole --json");
    harness_standing(harness, &whole);
    text_append(&file, harness_read(harness, "whole"));

    const size_t cuts[] = {0,          5, 40, file.length / 2, file.length - 9, file.length - 1,
                           file.length};
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        harness_write("cut", file.bytes, cuts[i]);
        const int32_t kept = count_of(harness_read(harness, "cut"), "\"}"); /* The end of a date. */
        play(harness, "--games 6 --results cut --resume --json");
        assert_standing(harness, &whole);
        assert_int_equal(count_of(text_string(&harness->out), "\"type\":\"game\""), 6 - kept);
        assert_memory_equal(harness_read(harness, "cut"), file.bytes, cuts[i]);
        assert_int_equal(harness_match(harness, "cut", "--report", "--json"), STATUS_DONE);
        assert_standing(harness, &whole);
    }
    text_release(&whole);
    text_release(&file);
}

static void a_file_is_never_overwritten_nor_resumed_with_other_settings(void **state)
{
    static const char *const CHANGES[] = {
        "--time2 600",     "--seed 2",
        "--size 6",        "--rules anti",
        "--handicap 1",    "--sprt 0,5",
        "--dir1 ./.",      "--shard 1/2",
        "--openings book", "--setup1 'set depth 1'",
        "--adjudicate 8",  "--sprt-discs 0,1",
    };
    Harness *const harness = *state;
    Text before = {0};
    harness_write("book", "f5\n", 3);
    play(harness, "--games 2 --results file");
    text_append(&before, harness_read(harness, "file"));

    assert_int_equal(harness_match(harness, MOCK, RIVAL, "--results file"), STATUS_BAD_INPUT);
    assert_err(harness, "the file exists");
    assert_int_equal(harness_match(harness, RIVAL, MOCK, "--results file --resume"), 1);
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++) {
        char flags[80];
        (void)snprintf(flags, sizeof flags, "--games 2 --results file --resume %s", CHANGES[i]);
        assert_int_equal(harness_match(harness, MOCK, RIVAL, flags), STATUS_BAD_INPUT);
        assert_err(harness, "it has other settings");
    }
    assert_string_equal(harness_read(harness, "file"), text_string(&before));

    assert_int_equal(harness_match(harness, MOCK, RIVAL, "--results book --resume"), 1);
    assert_string_equal(harness_read(harness, "book"), "f5\n");

    play(harness, "--games 4 --results file --resume");
    assert_out(harness, "Games   4:");
    text_release(&before);
}

static void a_decided_test_stops_the_match_and_stays_decided(void **state)
{
    static const char FLAGS[] = "--sprt 0,100 --concurrency 2 --results file --resume --json";
    Harness *const harness = *state;
    for (int32_t run = 0; run < 2; run++) {
        assert_int_equal(harness_match(harness, MOCK, MOCK " --fault resign", FLAGS), STATUS_DONE);
        assert_out(harness, "\"pairs\":[0,0,0,0,12]");
        assert_out(harness, "\"elo_high\":3000,\"sprt\":\"H1\"");
    }
    assert_int_equal(count_of(text_string(&harness->out), "\"type\":\"game\""), 0);
    assert_int_equal(harness_match(harness, "file", "--report", "--json"), STATUS_DONE);
    assert_out(harness, "\"sprt\":\"H1\"");

    assert_int_equal(harness_match(harness, MOCK, MOCK, "--sprt 0,100"), STATUS_DONE);
    assert_out(harness, "SPRT    H0 accepted");
}

static void the_margin_test_stops_a_match_and_judges_stored_games_again(void **state)
{
    Harness *const harness = *state;
    assert_int_equal(harness_match(harness, OUTFLANK " --depth 2", MOCK,
                                   "--sprt-discs 0,20 --alpha 0.01 --beta 0.2 --results file"),
                     STATUS_DONE);
    assert_out(harness, "SPRT    H1 accepted");
    assert_int_equal(harness_match(harness, "file", "--report", "--json"), STATUS_DONE);
    assert_out(harness, "\"llr_bounds\":[-1.599,4.382],\"sprt_unit\":\"discs\",\"faults");

    assert_int_equal(harness_match(harness, MOCK, MOCK, "--games 40 --results level"), STATUS_DONE);
    assert_int_equal(harness_match(harness, "level", "--report", "--sprt-discs 0,4"), STATUS_DONE);
    assert_out(harness,
               "SPRT    H0 accepted: LLR -17.92, bounds -2.94 for 0 discs and +2.94 for 4\n"
               "        it would have stopped after 14 games, accepting H0\n");
    assert_int_equal(harness_match(harness, "level", "--report", "--sprt 0,1 --json"), STATUS_DONE);
    assert_out(harness, "\"stop_verdict\":\"undecided\",\"stop_games\":40");
    assert_int_equal(harness_match(harness, "level", "--report", "--beta 0.1"), STATUS_WRONG_USAGE);
}

static void repeated_pairs_add_no_certainty(void **state)
{
    Harness *const harness = *state;
    Text once = {0};
    harness_write("book", "f5d6\nf5f6\nf5f4\n", 15);
    play(harness, "--openings book --games 6");
    assert_out(harness, "Pairs   3, all distinct\n");
    const char *const estimates = strstr(text_string(&harness->out), "Discs");
    text_append_bytes(&once, estimates, (size_t)(strstr(estimates, "Time") - estimates));
    assert_has(text_string(&once), "\nElo ");

    play(harness, "--openings book --games 60 --concurrency 2 --results file");
    assert_out(harness, "Games   60:");
    assert_out(harness, "Pairs   30, of which 3 distinct");
    assert_out(harness, text_string(&once));
    harness_succeed(harness, "match --report file");
    assert_out(harness, text_string(&once));
    harness_succeed(harness, "match --report file --sprt 0,100 --json");
    assert_out(harness, "\"stop_verdict\":\"undecided\",\"stop_games\":60");
    assert_out(harness, "\"distinct_pairs\":3}");
    text_release(&once);
}

static void a_test_that_meets_only_repeats_ends_undecided(void **state)
{
    Harness *const harness = *state;
    harness_write("book", "f5\n", 3);
    assert_int_equal(
        harness_match(harness, MOCK, MOCK " --fault resign", "--openings book --sprt 0,100"),
        STATUS_DONE);
    assert_out(harness, "Pairs   201, of which 1 distinct");
    assert_out(harness, "SPRT    undecided");
    assert_out(harness, "the engines only repeat their games");
}

static void repeated_pairs_narrow_no_rating(void **state)
{
    Harness *const harness = *state;
    Text once = {0};
    harness_write("book", "f5d6\nf5f6\nf5f4\n", 15);
    play(harness, "'./mock --seed 2' --openings book --games 6");
    const char *const best = strstr(text_string(&harness->out), "\n  1 ");
    text_append_bytes(&once, best, strlen("\n  1   +555   +406 to  +704"));
    play(harness, "'./mock --seed 2' --openings book --games 24");
    assert_out(harness, text_string(&once));
    assert_out(harness, "Pairs   36, of which 9 distinct");
    text_release(&once);
}

static void a_game_that_is_in_a_file_twice_is_read_once(void **state)
{
    Harness *const harness = *state;
    Text joined = {0};
    harness_write("book", "f5d6\n", 5);
    play(harness, "--openings book --games 4 --results one");
    play(harness, "--games 2 --results other");
    text_append(&joined, harness_read(harness, "one"));
    text_append(&joined, harness_read(harness, "other"));
    text_append(&joined, harness_read(harness, "one"));
    harness_write("joined", joined.bytes, joined.length);
    harness_succeed(harness, "convert joined --to transcript");
    assert_int_equal(count_of(text_string(&harness->out), "\n"), 6);
    text_release(&joined);
}

static void adjudicated_games_have_the_margins_of_perfect_play(void **state)
{
    static const char ONE[] = OUTFLANK " --nodes 10000";
    static const char OTHER[] = OUTFLANK " --nodes 20000";
    Harness *const harness = *state;
    Text played_out = {0};
    assert_int_equal(harness_match(harness, ONE, OTHER, "--games 4 --json"), STATUS_DONE);
    harness_standing(harness, &played_out);
    assert_int_equal(harness_match(harness, ONE, OTHER, "--games 4 --json --adjudicate 8"),
                     STATUS_DONE);
    assert_int_equal(count_of(text_string(&harness->out), "\"reason\":\"adjudicated\""), 4);
    assert_standing(harness, &played_out);
    text_release(&played_out);
}

static void ctrl_c_keeps_finished_games_and_blames_nobody(void **state)
{
    static const char STALLER[] = MOCK " --fault hang --after 36 --log log";
    Harness *const harness = *state;
    harness_write("log", "", 0);
    const pid_t match = fork();
    if (match == 0) {
        (void)signal(SIGINT, SIG_DFL); /* A shell has its background jobs ignore it. */
        _Exit(10 + (int)harness_match(harness, STALLER, MOCK, "--results file --patience 600"));
    }
    while (count_of(harness_read(harness, "log"), "genmove") <= 36) {
        assert_int_equal(waitpid(match, NULL, WNOHANG), 0);
        thread_sleep(0.01);
    }
    int status = 0;
    assert_int_equal(kill(match, SIGINT), 0);
    assert_int_equal(waitpid(match, &status, 0), match);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), 10 + STATUS_BAD_INPUT);

    assert_int_equal(harness_match(harness, "file", "--report", "--json"), STATUS_DONE);
    assert_out(harness, "\"games\":1,");
    assert_out(harness, "\"faults\":[0,0]");
}

static void two_copies_of_outflank_at_one_depth_are_exactly_level(void **state)
{
    Harness *const harness = *state;
    assert_int_equal(
        harness_match(harness, OUTFLANK " --depth 2", OUTFLANK " --depth 2", "--games 10 --json"),
        STATUS_DONE);
    assert_out(harness, "\"pairs\":[0,0,5,0,0],\"mean_margin\":0,\"margin_low\":0,");
    assert_out(harness, "\"faults\":[0,0]");
}

static void stored_games_are_adjudicated_as_they_would_have_been(void **state)
{
    Harness *const harness = *state;
    Text adjudicated = {0};
    play(harness, "--games 6 --handicap 1 --adjudicate 12 --json");
    harness_standing(harness, &adjudicated);
    play(harness, "--games 6 --handicap 1 --results file --json");
    assert_null(strstr(text_string(&harness->out), text_string(&adjudicated)));
    harness_succeed(harness, "match --report file --adjudicate 12 --json");
    assert_standing(harness, &adjudicated);
    text_release(&adjudicated);
}

static void a_suspended_match_forfeits_nobody(void **state)
{
    Harness *const harness = *state;
    harness_write("log", "", 0);
    const pid_t match = fork();
    if (match == 0) {
        _Exit((int)harness_match(harness, MOCK " --delay 0.2 --log log", MOCK,
                                 "--size 4 --adjudicate 7 --games 1 --time1 1.5 --results file"));
    }
    while (count_of(harness_read(harness, "log"), "genmove") == 0) {
        assert_int_equal(waitpid(match, NULL, WNOHANG), 0);
        thread_sleep(0.01);
    }
    int status = 0;
    assert_int_equal(kill(match, SIGSTOP), 0);
    thread_sleep(1.6);
    assert_int_equal(kill(match, SIGCONT), 0);
    assert_int_equal(waitpid(match, &status, 0), match);
    assert_has(harness_read(harness, "file"), "\"reason\":\"adjudicated\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        harness_test(shards_merge_to_the_result_of_one_run),
        harness_test(a_file_cut_anywhere_resumes_to_the_same_result),
        harness_test(a_file_is_never_overwritten_nor_resumed_with_other_settings),
        harness_test(a_decided_test_stops_the_match_and_stays_decided),
        harness_test(the_margin_test_stops_a_match_and_judges_stored_games_again),
        harness_test(repeated_pairs_add_no_certainty),
        harness_test(a_test_that_meets_only_repeats_ends_undecided),
        harness_test(repeated_pairs_narrow_no_rating),
        harness_test(a_game_that_is_in_a_file_twice_is_read_once),
        harness_test(adjudicated_games_have_the_margins_of_perfect_play),
        harness_test(ctrl_c_keeps_finished_games_and_blames_nobody),
        harness_test(two_copies_of_outflank_at_one_depth_are_exactly_level),
        harness_test(stored_games_are_adjudicated_as_they_would_have_been),
        harness_test(a_suspended_match_forfeits_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
