/* test_position_text.c - single positions and diagrams. */
#include <string.h>

#include "record/fixtures.h"
#include "record/position_text.h"
#include "testing.h"

static void every_spelling_gives_the_same_position(void **state)
{
    (void)state;
    static const char *const SPELLINGS[] = {
        "X----OX--XO----- O",
        "x----ox--xo-----o",
        "*... .O*. .*O. .... white",
        "B___/_WB_/_BW_/____ w",
        "\"X----OX--XO-----\",\"O\"",
        "X----OX--XO-----;O; A2:+4;",
        "X----OX--XO----- White to move",
        "4 *--- -O*- -*O- ---- O",
        "BO[4 *----O*--*O----- O]",
    };
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        int32_t size = SIZE_ANY;
        Position position;
        Text out = {0};
        assert_true(position_text_read(SPELLINGS[i], &size, &position, NULL));
        notation_append_position(&out, size, &position);
        assert_string_equal(text_string(&out), "X----OX--XO----- O");
        text_release(&out);
    }
}

static void a_bad_position_says_why(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"X----OX--XO-----", "the side to move is missing"},
        {"X----OX--XO----- -", "must be X or O"},
        {"X----OX--XO------ O", "17 squares, but the 4x4 board has 16"},
        {"X----OZ--XO----- O", "at square 7 is not X, O or -"},
        {"X----OX--XO----- O please", "\"please\" follows"},
        {START_POSITION, "64 squares, but the 4x4 board has 16"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        int32_t size = 4;
        Position position;
        Error error;
        assert_false(position_text_read(CASES[i][0], &size, &position, &error));
        assert_non_null(strstr(error.message, CASES[i][1]));
    }
}

static void diagrams_are_read_however_they_are_drawn(void **state)
{
    (void)state;
    static const char *const DIAGRAMS[] = {
        "X---\n-OX-\n-XO-\n----\nO\n",
        "Puzzle 3, White to play\n===\n\n*...\n.O*.\n.*O.\n....\n",
        "  A B C D\n1 * - - - 1\n2 - O * . 2  O to move\n3 . * O - 3\n4 - - - - 4\n  A B C D\n",
        "+---+---+---+---+\n| X | . | . | . |\n+---+---+---+---+\n| . | O | X | . |\n"
        "| . | X | O | . |\n| . | . | . | . |\n+---+---+---+---+\nTurn: white\n",
        " 4  .  .  .  . 4\n 3  *  X  O  . 3\n 2  .  O (X) * 2\n 1  X  .  *  . 1\n"
        "X Black 3   O White 2   White to move\n",
        "*---\n-O*-\n-*O-\n----\nO",
        "|   A B C D\n| 1 * - - - 1\n| 2 - O * - 2\n| 3 - * O - 3\n| 4 - - - - 4\n|   A B C "
        "D\n|\n|O to move\n",
        "4 *--- -O*- -*O- ---- O",
        "------\n1 X...\n2 .OX.\n3 .XO.\n4 ....\n------\nWhite's turn\n",
    };
    for (size_t i = 0; i < COUNT_OF(DIAGRAMS); i++) {
        assert_converts(DIAGRAMS[i], FORMAT_OBF, "X----OX--XO----- O;\n");
    }
}

static void a_bad_diagram_says_why(void **state)
{
    (void)state;
    assert_mentions("X---\n-OX-\n-XO-\n----\n", FORMAT_OBF, "does not say whose move it is");
    assert_mentions("X---\n-OX-\n-XO\n----\nX", FORMAT_OBF, "row 3 of the diagram");
}

static void moves_may_follow_a_position(void **state)
{
    (void)state;
    assert_converts(START_POSITION " f5d6", FORMAT_TRANSCRIPT, "f5d6\n");
    assert_converts("X---\n-OX-\n-XO-\n----\nO to move\nd2\n", FORMAT_OBF, "X----OOO-XO----- X;\n");
}

static void a_board_of_one_colour_is_no_ruled_line(void **state)
{
    (void)state;
    assert_converts("OOOOOOOOOOOOOOOO O;", FORMAT_OBF, "OOOOOOOOOOOOOOOO O;\n");
    assert_converts("**************** black", FORMAT_OBF, "XXXXXXXXXXXXXXXX X;\n");
    assert_converts("****************\n*****************\n* * * * * * * * * * * * * * * * *\nf5d6",
                    FORMAT_TRANSCRIPT, "f5d6\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_same_position),
        cmocka_unit_test(a_bad_position_says_why),
        cmocka_unit_test(diagrams_are_read_however_they_are_drawn),
        cmocka_unit_test(a_bad_diagram_says_why),
        cmocka_unit_test(moves_may_follow_a_position),
        cmocka_unit_test(a_board_of_one_colour_is_no_ruled_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
