/* test_position_text.c - single positions, OBF files and diagrams. */
#include <string.h>

#include "record/fixtures.h"
#include "record/formats/obf.h"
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

static void an_obf_file_gives_scores_and_survives_a_bad_line(void **state)
{
    (void)state;
    static const char FILE_TEXT[] =
        "Endgames\r\n--------\r\n\r\n" SAMPLE_POSITION "; A1:-4; h8:+0; --:-127;\r\n"
        "nonsense\r\n" START_POSITION "; F5:nan;\r\n% note\r\nf5d6";
    const Rules rules = standard_rules();
    FILE *const file = file_holding(FILE_TEXT, strlen(FILE_TEXT));
    ObfReader reader = obf_reader_start(file, &rules);
    Problem problem;
    Error error;

    assert_int_equal(obf_reader_next(&reader, &problem, &error), READ_OK);
    assert_int_equal(reader.lines.number, 4);
    assert_int_equal(problem.score_count, 2);
    assert_int_equal(problem.scores[0].discs, -4);
    assert_int_equal(problem.scores[1].move, 63);
    assert_int_equal(obf_best_score(&problem), 0);
    assert_int_equal(obf_reader_next(&reader, &problem, &error), READ_BAD);
    assert_int_equal(obf_reader_next(&reader, &problem, &error), READ_BAD);
    assert_int_equal(reader.lines.number, 6);
    assert_int_equal(obf_reader_next(&reader, &problem, &error), READ_OK);
    assert_int_equal(position_empties(&rules, &problem.position), 58);
    assert_int_equal(obf_reader_next(&reader, &problem, &error), READ_END);
    obf_reader_release(&reader);
    (void)fclose(file);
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
        cmocka_unit_test(an_obf_file_gives_scores_and_survives_a_bad_line),
        cmocka_unit_test(diagrams_are_read_however_they_are_drawn),
        cmocka_unit_test(a_bad_diagram_says_why),
        cmocka_unit_test(moves_may_follow_a_position),
        cmocka_unit_test(a_board_of_one_colour_is_no_ruled_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
