/* The last empties of 8x8 on their own, up to the most that the search ever hands over. */
#include "testing.h"

#include "games.h"
#include "tail.h"

static const Rules RULES = {.size = 8};

static void every_bound_holds_for_the_naive_score(void **state)
{
    (void)state;
    static Tail tail;
    Geometry geometry;
    geometry_prepare(&geometry, &RULES);
    tail_prepare(&tail, &geometry, 1);
    Random random = random_from_seed(11);
    for (int i = 0; i < 2 * (TAIL_ROUT_LIMIT + 1); i++) {
        const int empties = i / 2;
        const Position position = random_position(&RULES, empties, &random);
        const Board board = board_from_position(&position);
        int score = -BOARD_SQUARES;
        while (tail_solve(&tail, board, empties, score) > score) {
            score += 2;
        }
        assert_int_equal(naive_solve(&RULES, &position, score - 1, score + 1), score);
        for (int alpha = -BOARD_SQUARES - 1; alpha <= BOARD_SQUARES; alpha += 9) {
            const int bound = tail_solve(&tail, board, empties, alpha);
            assert_true(bound > alpha ? score >= bound : score <= bound);
        }
    }
}

int run_variant_tests(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_bound_holds_for_the_naive_score)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
