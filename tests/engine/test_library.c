/* The public API, where the protocol's cases cannot reach it. */
#include "testing.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/compiler.h"
#include "outflank/outflank.h"
#include "platform/thread.h"

static int set_up(void **state)
{
    *state = outflank_create();
    return *state == NULL || !outflank_set(*state, "book", "none") ||
           !outflank_set(*state, "threads", "1");
}

static int tear_down(void **state)
{
    outflank_destroy(*state);
    return 0;
}

static void every_option_reads_back_and_refuses_nonsense(void **state)
{
    static const char *const NONSENSE[] = {
        "", "nan", "inf", "1x", "0x10", "-", "1234567890123456789012345678901234567890"};
    Outflank *const engine = *state;
    OutflankOptionDetails details;
    size_t count = 0;
    for (; outflank_option_details(count, &details); count++) {
        const OutflankOption option = details.option;
        char value[64];
        (void)snprintf(value, sizeof value, "%s", outflank_get(engine, option.name));
        assert_true(outflank_set(engine, option.name, value));
        const bool is_path = strstr(option.values, "path") != NULL;
        for (size_t i = 0; i < COUNT_OF(NONSENSE) && (i == 0 || !is_path); i++) {
            assert_false(outflank_set(engine, option.name, NONSENSE[i]));
            assert_non_null(strstr(outflank_error(engine), option.values));
            assert_string_equal(outflank_get(engine, option.name), value);
        }
    }
    assert_true(count >= 27);
}

static void values_that_no_text_could_give_are_refused(void **state)
{
    Outflank *const engine = *state;
    OutflankMove move = 0;
    assert_false(outflank_play(engine, OUTFLANK_NOBODY, 37));
    assert_false(outflank_play(engine, OUTFLANK_BLACK, 64));
    assert_false(outflank_play(engine, OUTFLANK_BLACK, UINT16_MAX));
    assert_false(outflank_play_timed(engine, OUTFLANK_BLACK, 37, (double)NAN));
    assert_false(outflank_make_move(engine, OUTFLANK_NOBODY, NULL, &move));
    assert_false(outflank_undo(engine, -1));
    assert_false(outflank_set_time_left(engine, OUTFLANK_BLACK, (double)INFINITY, 0));
    assert_false(outflank_set_time_control(engine, (OutflankTimeControl){.main_s = (double)NAN}));
    assert_false(
        outflank_give_handicap(engine, OUTFLANK_BLACK, &(OutflankMoves){1, {64}}, OUTFLANK_BLACK));
    assert_int_equal(outflank_disc(engine, OUTFLANK_PASS), OUTFLANK_NOBODY);
    assert_int_equal(outflank_history(engine, 0, &move), OUTFLANK_NOBODY);
    assert_int_equal(outflank_status(engine).discs[OUTFLANK_BLACK], 2);
    assert_true(isinf(outflank_time_left(engine, OUTFLANK_BLACK)));
}

static void time_spent_waiting_is_charged(void **state)
{
    Outflank *const engine = *state;
    OutflankMove move = 0;
    assert_true(outflank_set_time_control(
        engine, (OutflankTimeControl){.timing = OUTFLANK_INCREMENT, .main_s = 5000}));
    assert_true(
        outflank_make_move(engine, OUTFLANK_BLACK, &(OutflankRequest){.waited_s = 6000}, &move));
    assert_int_equal(outflank_status(engine).flagged, OUTFLANK_BLACK);
}

static void a_stop_lasts_until_resumed(void **state)
{
    Outflank *const engine = *state;
    OutflankResult result;
    outflank_stop(engine);
    assert_false(outflank_solve(engine, NULL, &result));
    assert_string_equal(outflank_error(engine), "not solved: stopped");
    assert_true(outflank_analyze(engine, NULL, &result));
    assert_int_equal(result.line_count, 1);
    outflank_resume(engine);
    assert_true(outflank_set(engine, "size", "4") && outflank_solve(engine, NULL, &result));
    assert_true(result.lines[0].score == -10);
}

static void pondering_waits_for_the_engines_own_move(void **state)
{
    Outflank *const engine = *state;
    OutflankMove move = 0;
    OutflankResult result;
    assert_true(outflank_set(engine, "size", "4") && outflank_set(engine, "ponder", "on"));
    assert_true(outflank_play_transcript(engine, "a2a1"));
    assert_false(outflank_can_ponder(engine));
    assert_true(outflank_undo(engine, 2) && outflank_set(engine, "depth", "1"));
    assert_true(outflank_make_move(engine, OUTFLANK_BLACK, NULL, &move));
    assert_true(outflank_can_ponder(engine));

    assert_true(outflank_solve(engine, NULL, &result));
    const uint64_t cold_nodes = result.nodes;
    outflank_clear_cache(engine);
    outflank_ponder(engine);
    assert_true(outflank_solve(engine, NULL, &result));
    assert_true(result.nodes < cold_nodes);

    outflank_new_game(engine);
    assert_false(outflank_can_ponder(engine));
}

enum { TRANSCRIPT_BYTES = 128 };

static void play_whole_game(void *transcript)
{
    Outflank *const engine = outflank_create();
    bool going = outflank_set(engine, "threads", "1") && outflank_set(engine, "depth", "3");
    while (going && !outflank_status(engine).finished) {
        OutflankMove move = 0;
        going = outflank_make_move(engine, outflank_status(engine).to_move, NULL, &move);
    }
    (void)snprintf(transcript, TRANSCRIPT_BYTES, "%s", outflank_transcript(engine));
    outflank_destroy(engine);
}

static void two_engines_do_not_disturb_each_other(void **state)
{
    (void)state;
    char alone[TRANSCRIPT_BYTES];
    char together[2][TRANSCRIPT_BYTES];
    play_whole_game(alone);
    Thread *const thread = thread_start(play_whole_game, together[0]);
    assert_non_null(thread);
    play_whole_game(together[1]);
    thread_join(thread);
    assert_true(strlen(alone) >= 18);
    assert_string_equal(together[0], alone);
    assert_string_equal(together[1], alone);
}

#define ENGINE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENGINE_TEST(every_option_reads_back_and_refuses_nonsense),
        ENGINE_TEST(values_that_no_text_could_give_are_refused),
        ENGINE_TEST(time_spent_waiting_is_charged),
        ENGINE_TEST(a_stop_lasts_until_resumed),
        ENGINE_TEST(pondering_waits_for_the_engines_own_move),
        cmocka_unit_test(two_engines_do_not_disturb_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
