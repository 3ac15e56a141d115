/* test_typed_games.c - score sheets, tables, and the details that Othello Sensei saves. */
#include "record/fixtures.h"
#include "testing.h"

#define DOTS ".. .. .. .. .. .. .. ..\n"
#define MIDDLE                                                                                     \
    ".. .. 03 04 .. .. .. ..\n.. .. 05 () ## 06 .. ..\n.. .. .. ## () 01 .. ..\n"                  \
    ".. .. .. 02 .. .. .. ..\n"

static void assert_small_game(const char *sheet)
{
    assert_mentions(sheet, FORMAT_SGF, "SZ[4]RU[standard]\n;B[ba];W[aa];B[ab];W[ca])");
}

static void a_sheet_is_read_however_it_is_drawn(void **state)
{
    (void)state;
    assert_small_game("2 1 4 .\n3 O X .\n. X O .\n. . . .");
    assert_small_game("  a b c d\n1 2 1 4 - 1\n2 3 ○ ● - 2\n3 - ● ○ - 3\n4 - - - - 4");
    assert_small_game("+--+--+--+--+\n| 2| 1| 4|  |\n+--+--+--+--+\n| 3|()|##|  |\n+--+--+--+--+\n"
                      "|  |##|()|  |\n+--+--+--+--+\n|  |  |  |  |\n+--+--+--+--+");
    assert_small_game("  ┌─┬─┬─┬─┐\n1 │2│1│4│ │\n  ├─┼─┼─┼─┤\n2 │3│ │ │ │\n3 │ │ │ │ │\n"
                      "4 │ │ │ │ │\n  └─┴─┴─┴─┘");
    assert_small_game("| |a|b|c|d|\n|---|---|---|---|---|\n|1|2|1|4| |\n|2|3|w|b| |\n|3| |b|w| |\n"
                      "|4| | | | |");
    assert_small_game("1 | 2 1 4 0 |\n2 | 3 0 0 0 |\n3 | 0 0 0 0 |\n4 | 0 0 0 0 |");
    assert_small_game(",,,\n2.0,1.0,4.0,\n3.0,O,X,\n,X,O,\n,,,");
    assert_small_game("2\t1\t4\t\n3\tO\tX\t\n\tX\tO\t\n\t\t\t");
    assert_converts("c4\n" DOTS DOTS MIDDLE DOTS DOTS "d3\n", FORMAT_TRANSCRIPT,
                    "c4\nf5d6c3d3c4f4\nd3\n");
}

static void a_bad_sheet_says_why(void **state)
{
    (void)state;
    assert_mentions("2 1 4 .\n2 O X .\n. X O .\n. . . .", FORMAT_SGF,
                    "move 2 is on both a1 and a2");
    assert_mentions("2 1 4 .\n. O X .\n. X O .\n. . . .", FORMAT_SGF, "move 3 is not on the score");
    assert_mentions("3 1 4 .\n2 O X .\n. X O .\n. . . .", FORMAT_SGF, "move 2: a2 flips nothing");
    assert_converts(DOTS MIDDLE DOTS DOTS "f5", FORMAT_TRANSCRIPT,
                    "in: game 1 (line 2): a score sheet needs 8 rows of 8 squares, with the first "
                    "discs in the middle\nf5\n");
}

static void a_table_of_figures_is_no_sheet(void **state)
{
    (void)state;
    assert_converts("5 6 7 8\n2 3 4 5\n9 9 9 9\n4 3 2 1\nf5d6", FORMAT_TRANSCRIPT, "f5d6\n");
}

static void details_are_never_moves(void **state)
{
    (void)state;
    static const char SAVED[] = "f5d6c3\nRound: 3\nBlack: a1\nWhite: r2d2\nTournament: Club Night\n"
                                "Year: 2024\nBlack disks: 40\nWhite disks: 24\n"
                                "Notes: f5f6 next (;B[d3])\nor else f5f4e3\n";
    assert_converts(SAVED, FORMAT_TRANSCRIPT, "f5d6c3\n");
    assert_mentions(SAVED, FORMAT_SGF,
                    "PB[a1]PW[r2d2]EV[Club Night]DT[2024]GC[Round 3\nf5f6 next \\(;B[d3\\])\n"
                    "or else f5f4e3]RE[B+16]");
    assert_mentions("f5d6c3\nBlack: d3c4\nWhite: Ann", FORMAT_SGF, "PB[d3c4]PW[Ann]");
    assert_converts("f5a1\nBlack: d3c4\nNotes: \nc4\nRound: \nBlack: e6f4", FORMAT_TRANSCRIPT,
                    "in: game 1 (line 1): move 2: a1 flips nothing\nc4\n");
}

static void details_go_with_their_own_game(void **state)
{
    (void)state;
    static const char *const FILES[] = {
        "f5\nBlack: Ann\n\nc4\nBlack: Bob\n",       "Black: Ann\nf5\n\nBlack: Bob\nc4\n",
        "f5\nBlack: Ann\nc4\nBlack: Bob\n",         "f5\n\nBlack: Ann\n\nc4\n\nBlack: Bob\n",
        "e6\n\nBlack: Ann\nf5\n\nBlack: Bob\nc4\n", "Black: Ann\nf5\nd3\nBlack: Bob\nc4\n",
        "f5\nBlack: Ann\n\ne6\n\nBlack: Bob\nc4\n", "黒：Ann\nf5\n\n黒：Bob\nc4\n",
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_mentions(FILES[i], FORMAT_SGF, "PB[Ann]\n;B[fe])");
        assert_mentions(FILES[i], FORMAT_SGF, "PB[Bob]\n;B[cd])");
    }
    assert_mentions("Black: Ann\nf5\nNotes: hers\n\nBlack: Bob\nc4", FORMAT_SGF, "PB[Ann]GC[hers]");
    assert_mentions("f5\nBlack: Ann\nc4\n", FORMAT_SGF,
                    "the names from line 2 could belong to this game or the next");
}

static void a_table_is_read_as_a_spreadsheet_saves_it(void **state)
{
    (void)state;
    assert_mentions("black,date,moves\n\"Ann\nLee\",45443,f5", FORMAT_SGF,
                    "PB[Ann Lee]DT[2024-05-31]");
    assert_converts("id;board\n1;X----OX--XO----- O", FORMAT_OBF, "X----OX--XO----- O;\n");
}

static void a_colour_may_still_announce_a_move(void **state)
{
    (void)state;
    assert_converts("Black: f5\nWhite: d6\nBlack: c3 White: d3\nBlack: 33 White: 31",
                    FORMAT_TRANSCRIPT, "f5d6c3d3\n");
    assert_converts("Black: f5d6c3", FORMAT_TRANSCRIPT, "f5d6c3\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheet_is_read_however_it_is_drawn),
        cmocka_unit_test(a_bad_sheet_says_why),
        cmocka_unit_test(a_table_of_figures_is_no_sheet),
        cmocka_unit_test(details_are_never_moves),
        cmocka_unit_test(details_go_with_their_own_game),
        cmocka_unit_test(a_table_is_read_as_a_spreadsheet_saves_it),
        cmocka_unit_test(a_colour_may_still_announce_a_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
