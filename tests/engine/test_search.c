/* The public calls that search, and what they say of options, choices and failures. */
#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "outflank/outflank.h"

enum { C3 = 18, F4 = 29, F6 = 45 };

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

static void chosen_moves_are_scored_within_further_limits(void **state)
{
    Outflank *const engine = *state;
    const OutflankMove moves[] = {F4, F6, C3};
    OutflankSearch search = {
        .request = {.line_count = 5}, .moves = moves, .move_count = 2, .depth = 4};
    OutflankResult result;
    assert_true(outflank_prepare(engine) && outflank_play_transcript(engine, "f5"));
    assert_true(outflank_search(engine, &search, &result));
    assert_int_equal(result.line_count, 2);
    assert_true(result.lines[0].moves[0] == F6 && result.lines[1].moves[0] == F4);
    assert_int_equal(result.lines[1].depth, 4);

    search.move_count = 3;
    assert_false(outflank_search(engine, &search, &result));
    assert_string_equal(outflank_error(engine), "illegal move: C3 flips nothing");
    assert_int_equal(outflank_error_code(engine), OUTFLANK_ERROR_ILLEGAL_MOVE);
    assert_string_equal(outflank_transcript(engine), "f5");

    search = (OutflankSearch){.task = OUTFLANK_TASK_WLD, .nodes = 1000};
    assert_false(outflank_search(engine, &search, &result));
    assert_int_equal(outflank_error_code(engine), OUTFLANK_ERROR_STOPPED);
    search.nodes = 0;
    assert_true(outflank_set(engine, "size", "4") && outflank_search(engine, &search, &result));
    assert_true(result.lines[0].score == -1 && result.lines[0].exact);
}

static void a_solve_scores_as_many_moves_as_are_asked_for(void **state)
{
    Outflank *const engine = *state;
    OutflankResult result;
    assert_true(outflank_set(engine, "size", "4") && outflank_play_transcript(engine, "b1"));
    assert_true(outflank_solve(engine, NULL, &result));
    assert_int_equal(result.line_count, 1);
    assert_true(outflank_solve(engine, &(OutflankRequest){.line_count = 2}, &result));
    assert_int_equal(result.line_count, 2);
    assert_true(result.lines[0].score == 10 && result.lines[0].exact && result.lines[1].exact);
    assert_true(result.lines[1].score < 10);
}

static bool takes(Outflank *engine, const char *name, double value)
{
    char text[40];
    (void)snprintf(text, sizeof text, "%.17g", value);
    return outflank_set(engine, name, text);
}

static void options_take_what_their_details_say(void **state)
{
    Outflank *const engine = *state;
    OutflankOptionDetails details = {0};
    for (size_t i = 0; outflank_option_details(i, &details); i++) {
        const char *const name = details.option.name;
        for (const char *const *word = details.words; *word != NULL; word++) {
            assert_non_null(strstr(details.option.values, *word));
            assert_true(outflank_set(engine, name, *word) || strcmp(name, "isa") == 0);
        }
        if (details.maximum > details.minimum && details.maximum < 1e15) {
            assert_true(takes(engine, name, details.minimum) &&
                        takes(engine, name, details.maximum));
            assert_false(takes(engine, name, details.minimum - 1));
            assert_false(takes(engine, name, details.maximum + 2));
        }
        assert_true(outflank_set(engine, name, details.initial));
        assert_string_equal(outflank_get(engine, name), details.initial);
    }
    assert_true(outflank_option_details(1, &details));
    assert_string_equal(details.initial, "256");
}

static void expect_choice(Outflank *engine, OutflankSource expected)
{
    OutflankMove move = 0;
    OutflankResult result;
    OutflankSource source;
    assert_true(outflank_make_move(engine, outflank_status(engine).to_move, NULL, &move));
    assert_true(outflank_hint(engine, NULL, &result));
    assert_true(outflank_last_choice(engine, &result, &source));
    assert_int_equal(source, expected);
    assert_true(result.line_count == 1 && result.lines[0].moves[0] == move);
}

static void the_last_choice_has_its_line_and_its_source(void **state)
{
    Outflank *const engine = *state;
    OutflankResult result;
    assert_true(outflank_set(engine, "depth", "2"));
    expect_choice(engine, OUTFLANK_SOURCE_SEARCH);
    assert_true(outflank_set(engine, "variety", "20"));
    expect_choice(engine, OUTFLANK_SOURCE_VARIETY);
    assert_true(outflank_set(engine, "skill", "1"));
    for (int ply = 0; ply < 4; ply++) {
        expect_choice(engine, OUTFLANK_SOURCE_SKILL);
    }
    assert_true(outflank_set(engine, "size", "4"));
    assert_false(outflank_last_choice(engine, &result, NULL));

    assert_true(outflank_set_position(engine, "XO-------------- X"));
    expect_choice(engine, OUTFLANK_SOURCE_FORCED);
    assert_true(outflank_last_choice(engine, &result, NULL));
    assert_true(result.lines[0].score == 16 && result.lines[0].exact);
}

#define ENGINE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENGINE_TEST(chosen_moves_are_scored_within_further_limits),
        ENGINE_TEST(a_solve_scores_as_many_moves_as_are_asked_for),
        ENGINE_TEST(options_take_what_their_details_say),
        ENGINE_TEST(the_last_choice_has_its_line_and_its_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
