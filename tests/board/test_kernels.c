/* Each variant's kernels against position.h, on every size and rule set that it serves. */
#include "testing.h"

#include <string.h>

#include "board_kernels.h"
#include "games.h"

static void assert_same_board(const Geometry *geometry, Board board, const Position *position)
{
    const Board expected = board_from_position(geometry, position);
    assert_memory_equal(&board, &expected, sizeof board);
}

static void compare(const Geometry *geometry, const Rules *rules, const Position *position)
{
    const Board board = board_from_position(geometry, position);
    MoveList expected;
    position_moves(rules, position, &expected);
    Bits moves = board_moves(geometry, board);
    assert_int_equal(bits_count(moves), expected.count);
    for (int i = 0; i < expected.count; i++) {
        const Square move = bits_take(&moves);
        assert_int_equal(geometry_square_of(geometry, move), expected.squares[i]);
        Position next = *position;
        position_play(rules, &next, expected.squares[i]);
        assert_same_board(geometry, board_after(geometry, board, move), &next);
    }
    assert_int_equal(board_final_margin(geometry, board),
                     position_margin(rules, position, position->to_move));
}

static void compare_many(const Rules *rules, int boards, Random *random)
{
    Geometry geometry;
    geometry_prepare(&geometry, rules);
    for (int i = 0; i < boards; i++) {
        const Position position =
            strewn_position(rules, (int)random_below(random, rules_squares(rules)), random);
        compare(&geometry, rules, &position);
    }
}

static void kernels_match_the_rules_on_random_boards(void **state)
{
    (void)state;
    Random random = random_from_seed(2);
    if (strchr(VARIANT, '_') == NULL) {
        const Rules rules = rules_preset(PRESET_STANDARD, 8);
        compare_many(&rules, 20000, &random);
        return;
    }
    for (int size = BOARD_SIZE_MIN; size * size <= BOARD_SQUARES; size += 2) {
        for (int index = 0; index < RULE_SET_COUNT; index++) {
            const Rules rules = nth_rules(size, index);
            compare_many(&rules, 400 / size, &random);
        }
    }
}

int run_variant_tests(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(kernels_match_the_rules_on_random_boards)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
