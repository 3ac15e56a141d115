#include "testing.h"

#include <stdlib.h>

#include "base/random.h"
#include "game/timing.h"

enum { D3 = 19, F5 = 37, STEPS_MAX = 400 };

static int set_up(void **state)
{
    Game *const game = calloc(1, sizeof *game);
    *state = game;
    if (game != NULL) {
        const Rules rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
        game_start(game, &rules);
    }
    return game == NULL;
}

static int tear_down(void **state)
{
    game_release(*state);
    free(*state);
    return 0;
}

/* Tries any move for any colour. The model is a list of the positions after each success. */
static void random_step(Game *game, Random *random, Position seen[], int32_t *successes)
{
    const uint32_t squares = (uint32_t)rules_squares(&game->rules);
    const uint32_t draw = random_below(random, 40 * squares);
    if (draw == 0) {
        const int32_t count = (int32_t)random_below(random, 8);
        assert_int_equal(game_undo(game, count), count <= *successes);
        *successes -= count <= *successes ? count : 0;
    } else {
        const Colour colour = (Colour)random_below(random, COLOUR_COUNT);
        const Square square = draw <= 4 ? SQUARE_PASS : (Square)(draw % squares);
        if (game_check(game, colour, square) == MOVE_LEGAL) {
            assert_true(game_play(game, colour, square, NULL));
            seen[++*successes] = *game_position(game);
        }
    }
    assert_true(position_equal(game_position(game), &seen[*successes]));
}

static void each_success_costs_one_undo_and_a_failure_changes_nothing(void **state)
{
    Game *const game = *state;
    Random random = random_from_seed(1);
    Position seen[STEPS_MAX + 1];
    int32_t finished = 0;
    for (int32_t round = 0; round < 300; round++) {
        const Rules rules = rules_preset((Preset)(round % PRESET_COUNT), 4);
        game_start(game, &rules);
        seen[0] = *game_position(game);
        int32_t successes = 0;
        for (int32_t step = 0; step < STEPS_MAX; step++) {
            random_step(game, &random, seen, &successes);
        }
        finished += position_is_over(&rules, game_position(game));
        assert_false(game_undo(game, successes + 1));
        assert_true(game_undo(game, successes));
        assert_true(game_is_fresh(game));
    }
    assert_in_range(finished, 100, 300);
}

static void passes_after_the_end_never_fill_the_history(void **state)
{
    Game *const game = *state;
    game_set_position(game, &(Position){.to_move = COLOUR_BLACK});
    for (int32_t i = 0; i < 3 * GAME_PLIES_MAX; i++) {
        assert_true(game_play(game, (Colour)(i % 2), SQUARE_PASS, NULL));
    }
    assert_true(game_undo(game, 3 * GAME_PLIES_MAX));
    assert_false(game_undo(game, 1));
}

static void the_first_flag_to_fall_loses(void **state)
{
    Game *const game = *state;
    Colour loser = COLOUR_BLACK;
    game_report_time(game, COLOUR_WHITE, -1, 0);
    game_report_time(game, COLOUR_BLACK, -2, 0);
    assert_true(game_lost_on_time(game, &loser));
    assert_int_equal(loser, COLOUR_WHITE);
    game_report_time(game, COLOUR_WHITE, 1, 0);
    assert_true(game_lost_on_time(game, &loser));
    assert_int_equal(loser, COLOUR_BLACK);
}

static void undo_restores_a_clock_but_not_an_old_time_control(void **state)
{
    Game *const game = *state;
    game_set_time_control(game, &(TimeControl){.timing = TIMING_INCREMENT, .main_s = 60});
    game_play(game, COLOUR_BLACK, F5, NULL);
    game_charge_time(game, COLOUR_BLACK, 7, 0);
    assert_true(game_now(game)->clocks[COLOUR_BLACK].remaining_s == 53);
    game_undo(game, 1);
    assert_true(game_now(game)->clocks[COLOUR_BLACK].remaining_s == 60);

    game_play(game, COLOUR_BLACK, D3, NULL);
    game_set_time_control(game, &(TimeControl){.timing = TIMING_INCREMENT, .main_s = 5});
    game_undo(game, 1);
    assert_true(game_now(game)->clocks[COLOUR_BLACK].remaining_s == 5);
}

#define GAME_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_success_costs_one_undo_and_a_failure_changes_nothing),
        GAME_TEST(passes_after_the_end_never_fill_the_history),
        GAME_TEST(the_first_flag_to_fall_loses),
        GAME_TEST(undo_restores_a_clock_but_not_an_old_time_control),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
