/* The last empties of 8x8 on their own, up to the most that the search ever hands over. */
#include "testing.h"

#include "endgame.h"
#include "games.h"

static const Rules RULES = {.size = 8};

static Endgame endgame;

static void empty_the_cache(void)
{
    static uint32_t epoch;
    Geometry geometry;
    geometry_prepare(&geometry, &RULES);
    endgame_prepare(&endgame, &geometry, ++epoch);
}

static int plain_score(Board board, int empties)
{
    int score = -BOARD_SQUARES;
    for (int bound = 0; (bound = endgame_solve(&endgame, board, empties, score)) > score;) {
        score = bound;
    }
    return score;
}

static void assert_bound_holds(int bound, int alpha, int score)
{
    assert_true(bound > alpha ? score >= bound : score <= bound);
}

static void every_bound_holds_for_the_naive_score(void **state)
{
    (void)state;
    empty_the_cache();
    Random random = random_from_seed(11);
    for (int i = 0; i < 28; i++) {
        const int empties = i / 2;
        const Position position = random_position(&RULES, empties, &random);
        const Board board = board_from_position(NULL, &position);
        const int score = plain_score(board, empties);
        assert_int_equal(naive_solve(&RULES, &position, score - 1, score + 1), score);
        for (int alpha = -BOARD_SQUARES - 1; alpha <= BOARD_SQUARES; alpha += 9) {
            assert_bound_holds(endgame_solve(&endgame, board, empties, alpha), alpha, score);
        }
    }
}

/* Played, strewn, or nearly all one colour, which brings passes, stable discs and wipe-outs. */
static Board some_ending(int kind, int empties, Random *random)
{
    const Position position = kind == 0 ? random_position(&RULES, empties, random)
                                        : strewn_position(&RULES, empties, random);
    Board board = board_from_position(NULL, &position);
    for (int i = 1; i < kind; i++) {
        const Bits turned = board.opponent & random_next(random);
        board = (Board){board.player | turned, board.opponent ^ turned};
    }
    return random_below(random, 2) ? board : board_passed(board);
}

static void a_rout_is_solved_exactly_whichever_side_is_expected_to_win(void **state)
{
    (void)state;
    Random random = random_from_seed(12);
    for (int i = 0; i < 1500; i++) {
        const int empties = 4 + i % 7;
        const Board board = some_ending(i % 5, empties, &random);
        empty_the_cache();
        const int score = plain_score(board, empties);
        empty_the_cache();
        const int alphas[] = {score - 21, score + 12, score - 1, score, score - 2, score + 1};
        for (size_t k = 0; k < COUNT_OF(alphas); k++) {
            const bool guess = random_below(&random, 2);
            assert_bound_holds(endgame_solve_rout(&endgame, board, empties, alphas[k], guess),
                               alphas[k], score);
        }
    }
}

static void a_rout_too_large_for_its_sketch_is_still_solved(void **state)
{
    (void)state;
    Random random = random_from_seed(13);
    int overflows = 0;
    for (int i = 0; i < 4; i++) {
        const Board board = some_ending(1, ENDGAME_EMPTIES_MAX, &random);
        empty_the_cache();
        const int score = plain_score(board, ENDGAME_EMPTIES_MAX);
        for (int alpha = score - 1; alpha <= score; alpha++) {
            empty_the_cache();
            assert_bound_holds(
                endgame_solve_rout(&endgame, board, ENDGAME_EMPTIES_MAX, alpha, alpha < score),
                alpha, score);
            overflows += endgame.sketch.nodes.count > SKETCH_FULL;
        }
    }
    assert_true(overflows > 0);
}

int run_variant_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bound_holds_for_the_naive_score),
        cmocka_unit_test(a_rout_is_solved_exactly_whichever_side_is_expected_to_win),
        cmocka_unit_test(a_rout_too_large_for_its_sketch_is_still_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
