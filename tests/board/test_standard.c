/* The kernels that only standard 8x8 has. */
#include "testing.h"

#include "board/standard/batch_ending.h"
#include "board_kernels.h"
#include "games.h"

static const Rules RULES = {.size = 8};

static Board strewn_board(int empties, Random *random)
{
    board_tables_prepare();
    const Position position = strewn_position(&RULES, empties, random);
    return board_from_position(NULL, &position);
}

static void a_batch_makes_each_child_and_its_replies(void **state)
{
    (void)state;
    Random random = random_from_seed(3);
    for (int i = 0; i < 20000; i++) {
        const Board board = strewn_board(1 + i % 40, &random);
        Bits expected = board_moves(NULL, board);
        for (Bits moves = expected; moves != 0; moves = lanes_undealt(moves)) {
            const Lanes squares = lanes_deal(moves);
            const Lanes move = lanes_place(STENCIL_SQUARE, squares);
            const Lanes flips =
                batch_flips(squares, lanes_all(board.player), lanes_all(board.opponent));
            uint64_t turned[LANE_COUNT];
            uint64_t replies[LANE_COUNT];
            lanes_store(turned, flips);
            lanes_store(replies, batch_moves(lanes_all(board.opponent) ^ flips,
                                             lanes_all(board.player) ^ flips ^ move));
            for (int lane = 0; lane < LANE_COUNT && expected != 0; lane++) {
                const Square square = bits_take(&expected);
                assert_int_equal(turned[lane], board_flips(board, square));
                assert_int_equal(replies[lane],
                                 board_moves(NULL, board_after(NULL, board, square)));
            }
        }
        assert_int_equal(expected, 0);
    }
}

static uint64_t last_lane(Lanes lanes)
{
    uint64_t values[LANE_COUNT];
    lanes_store(values, lanes);
    return values[LANE_COUNT - 1];
}

static void a_batch_solves_the_last_two_empties(void **state)
{
    (void)state;
    Random random = random_from_seed(6);
    board_tables_prepare();
    for (int i = 0; i < 20000; i++) {
        const Position position = strewn_position(&RULES, 2, &random);
        const Board board = board_from_position(NULL, &position);
        const Lanes discs = batch_last_two(lanes_all(board.player), lanes_all(board.opponent));
        assert_int_equal(2 * (int)last_lane(discs) - 64, naive_solve(&RULES, &position, -65, 65));
    }
}

static void a_batch_finds_the_same_lone_squares_and_odd_quadrants(void **state)
{
    (void)state;
    Random random = random_from_seed(7);
    for (int i = 0; i < 2000; i++) {
        const Bits empty = board_empty_squares(strewn_board(i % 20, &random));
        assert_int_equal(last_lane(batch_lone(lanes_all(empty))), bits_lone(empty));
        assert_int_equal(last_lane(batch_odd_quadrants(lanes_all(empty))),
                         bits_odd_quadrants(empty));
    }
}

static void the_last_move_is_counted_without_making_it(void **state)
{
    (void)state;
    Random random = random_from_seed(4);
    for (int i = 0; i < 20000; i++) {
        const Board board = strewn_board(1, &random);
        const Square square = word_lowest(~(board.player | board.opponent));
        assert_int_equal(
            held_last_flips(held_from(board.player), square, geometry_rays(NULL, square)),
            word_count(board_flips(board, square)));
        assert_int_equal(
            held_last_flips(~held_from(board.player), square, geometry_rays(NULL, square)),
            word_count(board_flips(board_passed(board), square)));
    }
}

static void keys_come_in_rising_order(void **state)
{
    (void)state;
    const uint16_t keys[16] = {900, 7,     65535, 40000, 8, 3, 65535, 65535,
                               5,   65535, 33000, 1,     2, 4, 6,     9};
    const uint16_t sorted[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 900, 33000, 40000, 65535};
    for (size_t i = 0; i < COUNT_OF(sorted); i++) {
        assert_int_equal(isa_next_key(keys, i == 0 ? 0 : sorted[i - 1] + 1), sorted[i]);
    }
}

static void lone_squares_and_odd_quadrants_are_found(void **state)
{
    (void)state;
    enum { A1 = 0, H1 = 7, A2 = 8, D4 = 27, E5 = 36, H8 = 63 };
    const Bits lone = bits_of(H1) | bits_of(A2) | bits_of(H8);
    assert_int_equal(bits_lone(lone | bits_of(D4) | bits_of(E5)), lone);
    assert_int_equal(bits_odd_quadrants(lone | bits_of(E5)), 0xFFFFFFFF);
    assert_int_equal(bits_odd_quadrants(lone | bits_of(A1)), 0xF0F0F0F0F0F0F0F0);
}

static void stable_discs_never_turn(void **state)
{
    (void)state;
    Random random = random_from_seed(5);
    int inner_found = 0;
    for (int i = 0; i < 3000; i++) {
        Position position = i % 2 ? strewn_position(&RULES, i % 20, &random)
                                  : random_position(&RULES, 4 + i % 20, &random);
        const Bits own = position.discs[0].word[0];
        const Bits other = position.discs[1].word[0];
        const Bits single = stable_discs(own, other);
        const Bits batch = last_lane(batch_stable_discs(lanes_all(own), lanes_all(~(own | other))));
        inner_found += word_count(single & batch & BITS_INTERIOR);
        do {
            assert_int_equal((single | batch) & ~position.discs[0].word[0], 0);
        } while (play_at_random(&RULES, &position, &random));
    }
    assert_true(inner_found > 3000);
}

static void symmetries_match_those_of_positions(void **state)
{
    (void)state;
    for (int i = 0; i < 64 * SYMMETRY_COUNT; i++) {
        assert_int_equal(bits_map(bits_of(i % 64), i / 64),
                         bits_of(position_map_square(&RULES, i % 64, i / 64)));
    }
}

int run_variant_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_makes_each_child_and_its_replies),
        cmocka_unit_test(a_batch_solves_the_last_two_empties),
        cmocka_unit_test(a_batch_finds_the_same_lone_squares_and_odd_quadrants),
        cmocka_unit_test(the_last_move_is_counted_without_making_it),
        cmocka_unit_test(keys_come_in_rising_order),
        cmocka_unit_test(lone_squares_and_odd_quadrants_are_found),
        cmocka_unit_test(stable_discs_never_turn),
        cmocka_unit_test(symmetries_match_those_of_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
