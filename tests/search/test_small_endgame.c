/* The last empties of the boards that fit one word, under every rule set. */
#include "testing.h"

#include "endgame.h"
#include "games.h"

static void assert_bounds_hold(const Rules *rules, const Position *position)
{
    static Endgame endgame;
    static uint32_t epoch;
    Geometry geometry;
    geometry_prepare(&geometry, rules);
    endgame_prepare(&endgame, &geometry, ++epoch);
    const Board board = board_from_position(&geometry, position);
    const int empties = position_empties(rules, position);
    const int score = naive_solve(rules, position, -99, 99);
    const int alphas[] = {score + 9, score - 9, score - 1, score, -BOARD_SQUARES - 1};
    for (size_t i = 0; i < COUNT_OF(alphas); i++) {
        const int bound = endgame_solve(&endgame, board, empties, alphas[i]);
        assert_true(bound > alphas[i] ? score >= bound : score <= bound);
        assert_true(board_ceiling(&geometry, board, empties, BOARD_SQUARES) >= score);
    }
}

static void every_bound_holds_for_the_naive_score(void **state)
{
    (void)state;
    Random random = random_from_seed(14);
    for (int size = BOARD_SIZE_MIN; size <= BOARD_SIZE_STANDARD; size += 2) {
        for (int index = 0; index < RULE_SET_COUNT / 2; index++) {
            const Rules rules = nth_rules(size, index);
            for (int i = 0; i < 40; i++) {
                const Position position = strewn_position(&rules, i < 37 ? i % 7 : i - 30, &random);
                assert_bounds_hold(&rules, &position);
            }
        }
    }
}

static void stable_discs_bound_the_side_that_they_count_against(void **state)
{
    (void)state;
    Rules rules = rules_preset(PRESET_STANDARD, 6);
    Position position = position_start(&rules);
    for (int square = 0; square < 8; square++) {
        set_add(&position.discs[COLOUR_WHITE], square);
    }
    Geometry geometry;
    geometry_prepare(&geometry, &rules);
    const Board board = board_from_position(&geometry, &position);
    assert_int_equal(board_ceiling(&geometry, board, 0, 36), 36 - 2 * 8);
    assert_int_equal(board_ceiling(&geometry, board_passed(board), 0, 36), 36);
    rules.goal = GOAL_FEWEST;
    geometry_prepare(&geometry, &rules);
    assert_int_equal(board_ceiling(&geometry, board_passed(board), 0, 36), 36 - 2 * 8);
}

int run_variant_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bound_holds_for_the_naive_score),
        cmocka_unit_test(stable_discs_bound_the_side_that_they_count_against),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
