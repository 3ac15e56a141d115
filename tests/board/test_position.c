/* The rules of play against a plain array, on every size and rule set. */
#include "testing.h"

#include <string.h>

#include "games.h"

/* With a border, so that no walk leaves it. 1 is Black, -1 White. */
typedef struct {
    int at[BOARD_SIZE_MAX + 2][BOARD_SIZE_MAX + 2];
} Grid;

/* Returns the number of discs turned; `commit` also turns them. */
static int grid_play(Grid *grid, const Rules *rules, int side, int square, bool commit)
{
    const int x = square % rules->size + 1;
    const int y = square / rules->size + 1;
    int turned = 0;
    for (int i = 0; i < 9 && grid->at[y][x] == 0; i++) {
        const int dx = i % 3 - 1;
        const int dy = i / 3 - 1;
        if (i == 4 || (rules->captures == CAPTURES_ORTHOGONAL && dx != 0 && dy != 0)) {
            continue;
        }
        int n = 1;
        while (grid->at[y + n * dy][x + n * dx] == -side) {
            n++;
        }
        for (int k = 1; k < n && grid->at[y + n * dy][x + n * dx] == side; k++, turned++) {
            grid->at[y + k * dy][x + k * dx] = commit ? side : -side;
        }
    }
    if (commit) {
        grid->at[y][x] = side;
    }
    return turned;
}

static void grid_moves(Grid *grid, const Rules *rules, int side, MoveList *moves)
{
    moves->count = 0;
    for (int square = 0; square < rules_squares(rules); square++) {
        if (grid_play(grid, rules, side, square, false) > 0) {
            moves->squares[moves->count++] = square;
        }
    }
}

/* Checks that the discs agree, and returns Black's margin if the game ended now. */
static int compare_discs(const Grid *grid, const Rules *rules, const Position *position)
{
    int margin = 0;
    int gaps = 0;
    for (int square = 0; square < rules_squares(rules); square++) {
        const int disc = grid->at[square / rules->size + 1][square % rules->size + 1];
        if (disc != set_has(&position->discs[0], square) - set_has(&position->discs[1], square)) {
            fail_msg("size %d, square %d", rules->size, square);
        }
        margin += disc;
        gaps += disc == 0;
    }
    if (rules->scoring == SCORING_WINNER_TAKES_EMPTIES && margin != 0) {
        margin += margin > 0 ? gaps : -gaps;
    }
    return rules->goal == GOAL_FEWEST ? -margin : margin;
}

static void compare_game(const Rules *rules, Random *random)
{
    Grid grid = {{{0}}};
    const int half = rules->size / 2;
    const int corner = rules->start == START_MIRRORED ? 1 : -1;
    grid.at[half][half] = grid.at[half + 1][half + 1] = corner;
    grid.at[half][half + 1] = grid.at[half + 1][half] = -corner;

    Position position = position_start(rules);
    for (int side = 1;; side = -side) {
        assert_int_equal(position_margin(rules, &position, COLOUR_BLACK),
                         compare_discs(&grid, rules, &position));
        MoveList expected;
        MoveList moves;
        grid_moves(&grid, rules, side, &expected);
        position_moves(rules, &position, &moves);
        assert_int_equal(moves.count, expected.count);
        assert_memory_equal(moves.squares, expected.squares, moves.count * sizeof(Square));

        Square move = SQUARE_PASS;
        if (moves.count > 0) {
            assert_false(position_play(rules, &position, SQUARE_PASS));
            move = moves.squares[random_below(random, moves.count)];
            grid_play(&grid, rules, side, move, true);
        } else {
            grid_moves(&grid, rules, -side, &expected);
            const bool over = expected.count == 0 || rules->ending == ENDING_FIRST_BLOCK;
            assert_int_equal(position_is_over(rules, &position), over);
            if (over) {
                return;
            }
        }
        assert_true(position_play(rules, &position, move));
    }
}

static void random_games_agree_with_an_array(void **state)
{
    (void)state;
    Random random = random_from_seed(1);
    for (int size = BOARD_SIZE_MIN; size <= BOARD_SIZE_MAX; size += 2) {
        for (int game = 0; game < RULE_SET_COUNT * (size <= 8 ? 8 : 1); game++) {
            const Rules rules = nth_rules(size, game);
            compare_game(&rules, &random);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_games_agree_with_an_array)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
