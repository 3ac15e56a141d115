/* test_referee.c - whole matches between mock engines: dialects, clocks and every kind of fault. */
#include "harness.h"

#include <unistd.h>

#define POSITION "---------------------------OX------XXX-------------------------- O"

static void play(Harness *harness, const char *first, const char *second, const char *flags)
{
    if (harness_match(harness, first, second, flags) != STATUS_DONE) {
        fail_msg("%s", text_string(&harness->err));
    }
}

static void copies_of_one_engine_are_level_in_either_protocol(void **state)
{
    Harness *const harness = *state;
    /* Enough games for both to meet passes. */
    play(harness, MOCK " --plain 1", NBOARD_MOCK, "--games 40 --concurrency 2 --json");
    assert_int_equal(count_of(text_string(&harness->out), "\"reason\":\"finished\""), 40);
    assert_out(harness, "\"pairs\":[0,0,20,0,0],\"mean_margin\":0,");
    assert_out(harness, "\"elo\":0,");
    assert_out(harness, "\"sprt\":null,\"faults\":[0,0],\"time_losses\":[0,0]");
}

static void each_fault_loses_its_game_and_the_match_goes_on(void **state)
{
    static const struct {
        const char *engine;
        const char *told;
    } CASES[] = {
        {MOCK " --fault illegal", "illegal-move\",\"detail\":\"played d4, which is illegal"},
        {MOCK " --fault pass", "illegal-move\",\"detail\":\"played pass, which is illegal"},
        {MOCK " --fault crash", "crash\",\"detail\":\"exited with status 3 after 'genmove white'"},
        {MOCK " --fault garbled", "garbled\",\"detail\":\"answered 'genmove black' with 'Z99?'"},
        {MOCK " --fault noise", "garbled\",\"detail\":\"answered 'genmove black' with 'Segment"},
        {MOCK " --fault endless", "garbled\",\"detail\":\"an endless answer"},
        {MOCK " --fault refuse", "refusal\",\"detail\":\"refused 'genmove black': no"},
        {NBOARD_MOCK " --fault illegal", "illegal-move"},
        {NBOARD_MOCK " --fault pass", "illegal-move"},
        {NBOARD_MOCK " --fault garbled", "garbled"},
        {NBOARD_MOCK " --fault crash", "crash\",\"detail\":\"exited with status 3 after 'go'"},
    };
    Harness *const harness = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        play(harness, MOCK, CASES[i].engine, "--games 2 --json");
        assert_out(harness, CASES[i].told);
        assert_out(harness, "\"wins\":2,\"draws\":0,\"losses\":0");
        assert_out(harness, "\"mean_margin\":null");
        assert_out(harness, "\"faults\":[0,2],\"time_losses\":[0,0]");
        assert_err(harness, "game 2: ");
    }
}

static void a_hang_is_a_fault(void **state)
{
    Harness *const harness = *state;
    play(harness, MOCK " --fault hang", MOCK, "--games 1 --patience 1.5 --json");
    assert_out(harness, "\"margin\":-64,\"reason\":\"hang\"");
    assert_out(harness, "\"faults\":[1,0],\"time_losses\":[0,0]");
}

static void a_restarted_engine_is_set_up_again_and_plays_on(void **state)
{
    Harness *const harness = *state;
    play(harness, MOCK " --fault crash --after 36 --log log", MOCK,
         "--games 3 --setup1 'set depth 3' --setup1 '# no answer' --setup1 'set hash 2' --json");
    assert_int_equal(count_of(text_string(&harness->out), "\"reason\":\"finished\""), 2);
    assert_out(harness, "\"faults\":[1,0]");
    assert_int_equal(count_of(harness_read(harness, "log"), "set depth 3\nset hash 2\n"), 2);
}

static void a_resignation_loses_but_is_no_fault(void **state)
{
    Harness *const harness = *state;
    play(harness, MOCK " --fault resign", MOCK, "--games 2 --json");
    assert_out(harness, "\"losses\":2");
    assert_out(harness, "\"faults\":[0,0]");
}

static void a_flag_falls_on_the_total_and_only_for_the_side_with_a_clock(void **state)
{
    Harness *const harness = *state;
    play(harness, MOCK, MOCK " --delay 0.02", "--games 2 --time 0.1 --time1 none --json");
    assert_out(harness, "\"faults\":[0,2],\"time_losses\":[0,2]");
    play(harness, NBOARD_MOCK " --fault hang", MOCK, "--games 1 --time1 0.05 --json");
    assert_out(harness, "\"faults\":[1,0],\"time_losses\":[1,0]");
}

static void each_engine_is_told_its_clock_in_a_form_that_it_takes(void **state)
{
    Harness *const harness = *state;
    play(harness, MOCK " --log new", MOCK " --plain 1 --log old",
         "--games 2 --time1 1:30.5+1000 --time2 600.5 --json");
    assert_out(harness, "\"faults\":[0,0]");
    assert_has(harness_read(harness, "new"), "kata-time_settings fischer 90.5000 1000.0000\n");
    assert_has(harness_read(harness, "new"), "time_left black 90.5000 0\n");
    assert_has(harness_read(harness, "new"), "time_left black 10"); /* The increment came. */
    assert_has(harness_read(harness, "old"), "time_settings 600 0 0\n");
    assert_has(harness_read(harness, "old"), "time_left white 600 0\n");
    assert_int_equal(count_of(harness_read(harness, "old"), "."), 1);
}

static void sizes_rules_and_handicaps_reach_both_engines(void **state)
{
    static const struct {
        const char *flags;
        const char *sent;
    } CASES[] = {
        {"--games 2 --size 4", "boardsize 4\n"},
        {"--games 2 --size 12 --rules anti", "boardsize 12\nset rules anti\n"},
        {"--games 2 --size 10 --columns consecutive", "set columns consecutive\n"},
        {"--games 2 --size 6 --rules simple", "set rules simple\n"},
        {"--games 2 --goal fewest --start mirrored", "set goal fewest\nset start mirrored\n"},
        {"--games 2 --handicap 3:white", "clear_board\nhandicap 3 white\nplay white"},
    };
    Harness *const harness = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        play(harness, MOCK " --log log", MOCK " --seed 1", CASES[i].flags);
        assert_out(harness, "Faults  0 and 0");
        assert_has(harness_read(harness, "log"), CASES[i].sent);
    }
}

static void openings_may_be_transcripts_or_positions(void **state)
{
    static const char OPENINGS[] = "F5 d6 c3\n" POSITION "\n";
    Harness *const harness = *state;
    harness_write("openings", OPENINGS, strlen(OPENINGS));
    play(harness, MOCK, NBOARD_MOCK " --seed 1", "--games 8 --openings openings --json");
    const char *const out = text_string(&harness->out);
    assert_int_equal(count_of(out, "\"opening\":\"f5d6c3\",\"moves\":\"f5d6c3"), 4);
    assert_int_equal(count_of(out, "\"opening\":\"" POSITION "\""), 4);
    assert_out(harness, "\"faults\":[0,0]");
    assert_err(harness, "the openings repeat after 4 games");
}

static void a_book_that_short_openings_would_reach_gets_a_warning(void **state)
{
    static const char LONG[] = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7\n";
    static const struct {
        const char *second;
        const char *flags;
        int32_t warnings;
    } CASES[] = {
        {OUTFLANK " --depth 1 --book builtin", "--games 2 --openings short", 1},
        {"nboard:1:" OUTFLANK " --book=builtin", "--games 2 --openings short", 1},
        {"nboard:1:" OUTFLANK, "--games 2 --openings short", 0},
        {OUTFLANK " --skill 1 --book builtin", "--games 2 --openings short", 0},
        {OUTFLANK " --depth 1 --book builtin", "--games 2 --openings long", 0},
    };
    Harness *const harness = *state;
    harness_write("short", "f5d6c3d3\n", 9);
    harness_write("long", LONG, strlen(LONG));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(
            harness_match(harness, OUTFLANK " --depth 1", CASES[i].second, CASES[i].flags),
            STATUS_DONE);
        assert_int_equal(count_of(text_string(&harness->err), "has its book on"),
                         CASES[i].warnings);
    }
}

static void what_cannot_be_played_stops_the_match_before_its_first_game(void **state)
{
    static const struct {
        const char *second;
        const char *flags;
        const char *told;
    } CASES[] = {
        {"./absent", "", "the second engine (./absent): cannot start: ./absent: No such file"},
        {MOCK, "--dir2 nowhere", "cannot start: folder nowhere: No such file"},
        {MOCK " --wrong", "", "exited with status 2 after 'list_commands'"},
        {"'open", "", "a quote is not closed"},
        {"nboard:x:y", "", "expected nboard:DEPTH:COMMAND"},
        {MOCK, "--setup2 frobnicate", "refused 'frobnicate'"},
        {MOCK " --plain 1", "--size 6", "refused 'boardsize 6'"},
        {MOCK " --plain 1", "--rules anti", "refused 'set rules anti'"},
        {MOCK " --plain 1", "--handicap 1", "refused 'handicap 1 black'"},
        {MOCK " --plain 1", "--openings mixed", "refused 'setboard"},
        {NBOARD_MOCK, "--size 10", "only the standard rules on 8x8"},
        {MOCK, "--openings bad", "line 3: bad: move 2: "},
    };
    static const char MIXED[] = "f5\nd3\nc4\ne6\n" POSITION "\n";
    static const char BAD[] = "f5d6\n\nf5a1\n";
    Harness *const harness = *state;
    harness_write("mixed", MIXED, strlen(MIXED));
    harness_write("bad", BAD, strlen(BAD));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char flags[80];
        (void)snprintf(flags, sizeof flags, "--results results %s", CASES[i].flags);
        assert_int_equal(harness_match(harness, MOCK, CASES[i].second, flags), STATUS_BAD_INPUT);
        assert_err(harness, CASES[i].told);
        assert_string_equal(text_string(&harness->out), "");
        assert_int_not_equal(access("results", F_OK), 0);
    }
}

static void wrong_flags_are_wrong_usage(void **state)
{
    static const char *const FLAGS[] = {
        "--games 0",
        "--sprt 5,5",
        "--sprt 5",
        "--time2 soon",
        "--shard 3/2",
        "--resume",
        "--patience 0",
        "--concurrency 0",
        "--dir3 .",
        "--report --games 2",
        "--alpha 0.1",
        "--sprt 0,5 --beta 0.5",
        "--sprt 0,5 --sprt-discs 0,1",
        "--sprt-discs 1,0",
        "--adjudicate 60",
    };
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        assert_int_equal(harness_match(*state, MOCK, MOCK, FLAGS[i]), STATUS_WRONG_USAGE);
    }
}

static void too_many_threads_for_the_cores_get_a_warning(void **state)
{
    Harness *const harness = *state;
    play(harness, MOCK, MOCK, "--games 2");
    assert_string_equal(text_string(&harness->err), "");
    play(harness, MOCK, MOCK,
         "--games 4 --concurrency 4 --setup1 'set threads 256' --setup2 'set threads 256' "
         "--setup2 'set ponder on'");
    assert_err(harness, "the engines want 2048 cores");
}

static void an_nboard_engine_is_never_told_of_time_that_it_lacks(void **state)
{
    Harness *const harness = *state;
    harness_write("book", "f5d6c3\n", 7);
    play(harness, NBOARD_MOCK " --log log", MOCK, "--games 1 --time1 90.75+2.5 --openings book");
    assert_has(harness_read(harness, "log"), "TI[01:30/00:02]");

    /* The opening earns no increment, so of the 94 s that it would reckon, 3.25 are taken back. */
    assert_has(harness_read(harness, "log"),
               "move F5/0.00/1.2500\nmove D6/0.00/0.0000\nmove C3/0.00/2.0000\n");

    harness_write("book", "f5d6\n", 5);
    play(harness, NBOARD_MOCK " --log short", MOCK, "--games 1 --time1 0.75 --openings book");
    assert_has(harness_read(harness, "short"), "move F5/0.00/0.2500\nmove D6/0.00/0.0000\ngo\n");
    assert_err(harness, "the first engine seems to have 1 s until");
}

static void an_engine_that_ponders_is_taken_off_an_adjudicated_game(void **state)
{
    Harness *const harness = *state;
    play(harness, MOCK " --log log", MOCK, "--games 1 --adjudicate 6 --setup1 'set ponder on'");
    const char *const log = harness_read(harness, "log");
    assert_string_equal(log + strlen(log) - strlen("clear_board\n"), "clear_board\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        harness_test(copies_of_one_engine_are_level_in_either_protocol),
        harness_test(each_fault_loses_its_game_and_the_match_goes_on),
        harness_test(a_hang_is_a_fault),
        harness_test(a_restarted_engine_is_set_up_again_and_plays_on),
        harness_test(a_resignation_loses_but_is_no_fault),
        harness_test(a_flag_falls_on_the_total_and_only_for_the_side_with_a_clock),
        harness_test(each_engine_is_told_its_clock_in_a_form_that_it_takes),
        harness_test(sizes_rules_and_handicaps_reach_both_engines),
        harness_test(openings_may_be_transcripts_or_positions),
        harness_test(a_book_that_short_openings_would_reach_gets_a_warning),
        harness_test(what_cannot_be_played_stops_the_match_before_its_first_game),
        harness_test(wrong_flags_are_wrong_usage),
        harness_test(too_many_threads_for_the_cores_get_a_warning),
        harness_test(an_nboard_engine_is_never_told_of_time_that_it_lacks),
        harness_test(an_engine_that_ponders_is_taken_off_an_adjudicated_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
