/* test_problems.c - files of positions, as hint, solve and a match's openings read them. */
#include <inttypes.h>
#include <string.h>

#include "record/fixtures.h"
#include "record/problem_reader.h"
#include "record/transcript.h"
#include "testing.h"

#define SMALL "X----OX--XO----- O"

/* Each item gives "LINE SIZE EMPTIES MOVES SCORES [COMMENT]", or its line and message. */
static void describe(Text *out, const Problem *problem)
{
    const int32_t size = problem->rules.size;
    text_printf(out, "%d %d ", size, position_empties(&problem->rules, &problem->position));
    for (int32_t i = 1; i <= problem->game->plies; i++) {
        transcript_write(out, size, &problem->game->states[i].last_move, 1);
    }
    for (int32_t i = 0; i < problem->score_count; i++) {
        const ScoredMove scored = problem->scores[i];
        text_printf(out, "%s%+d",
                    scored.move == SQUARE_NONE ? "" : notation_square(size, scored.move).text,
                    scored.discs);
    }
    text_printf(out, "[%s]", problem->comment);
}

static void assert_reads_as(const Assumed *assumed, const char *input, const char *expected)
{
    Text out = {0};
    Error error;
    Problem problem;
    ProblemReader *const reader = problem_reader_open_text(input, assumed, &error);
    for (ReadStatus status; (status = problem_reader_next(reader, &problem, &error)) != READ_END;) {
        text_printf(&out, "%" PRIu64 " ", problem_reader_line(reader));
        if (status == READ_OK) {
            describe(&out, &problem);
        } else {
            text_append(&out, error.message);
        }
        text_append_char(&out, '\n');
    }
    assert_string_equal(text_string(&out), expected);
    problem_reader_destroy(reader);
    text_release(&out);
}

static void assert_reads(const char *input, const char *expected)
{
    assert_reads_as(&(Assumed){.rules = standard_rules()}, input, expected);
}

static void scores_are_kept_and_a_bad_line_is_survived(void **state)
{
    (void)state;
    assert_reads("Endgames\r\n--------\r\n\r\n" SAMPLE_POSITION "; A1:-4; h8:+0; --:-127;\r\n"
                 "nonsense\r\n" START_POSITION "; F5:nan;\r\n% note\r\n;;\r\n" SMALL " d2 +4",
                 "4 8 10 a1-4h8+0[]\n5 \"nonsense\" at square 1 is not X, O or -\n"
                 "6 \"f5:nan;\" is not a move and its score, such as G8:+18\n9 4 11 d2+4[]\n");
    assert_reads("f5d6c3; D3:+0; g5:-4; Tiger", "1 8 57 f5d6c3d3+0g5-4[Tiger]\n");
    assert_converts("f5d6c3; D3:+0;\nc4:+0; e3:-2", FORMAT_TRANSCRIPT, "f5d6c3\nc4e3\n");
    assert_reads("board;moves\n" SMALL ";D2:-2", "2 4 11 d2-2[]\n");
    assert_int_equal(problem_best_score(&(Problem){.score_count = 2, .scores = {{0, -4}, {1, 2}}}),
                     2);
}

static void further_columns_are_no_scores_or_moves(void **state)
{
    (void)state;
    assert_reads("obf,count,score\n" SMALL ";,1200,0\n" SMALL ",30,0",
                 "2 4 11 [1200,0]\n3 4 11 [30,0]\n");
    assert_reads(SMALL ",30,0\n" SMALL "; D2:+4;,1200", "1 4 11 [30,0]\n2 4 11 d2+4[1200]\n");
    assert_reads("id,board,best\n7," SMALL ",d2", "2 4 11 [d2]\n");
    assert_reads("position\tscore\tcount\n" SMALL "\t-2\t30", "2 4 11 -2[30]\n");
}

static void a_japanese_diagram_is_read(void **state)
{
    (void)state;
    assert_converts("黒番 山田\n＋ＡＢＣＤ\n１＋＋＋＋\n２＋○●＋\n３＋●●●\n４＋＋＋＋\n白番\n",
                    FORMAT_OBF, "-----OX--XXX---- O;\n");
    assert_converts("□□□□\n□○●□\n□●○□\n□□□□\n黒の番です", FORMAT_OBF, "-----OX--XO----- X;\n");
}

static void each_line_is_its_own_position(void **state)
{
    (void)state;
    assert_reads("Tiger: f5d6c3d3c4\ne3f3\nf5f6\ne6f4\nhttps://example.org/?moves=C4E3&x=1",
                 "1 8 55 f5d6c3d3c4[]\n2 8 58 e3f3[]\n3 8 58 f5f6[]\n4 8 58 e6f4[]\n"
                 "5 8 58 c4e3[&x=1]\n");
    assert_reads(SMALL " d2\nf5", "1 4 10 d2[]\n2 8 59 f5[]\n");
}

static void what_looks_like_moves_is_never_a_title(void **state)
{
    (void)state;
    assert_reads("fSd6c3d3c4\nf5f6", "1 move 1: \"fsd6c3d3c4\" is not a square\n2 8 58 f5f6[]\n");
    assert_reads("fSd6\n", "1 move 1: \"fsd6\" is not a square\n");
    assert_reads("fS d6 c4 d3 c3\n", "1 move 1: \"fs\" is not a square\n");
    assert_reads(SMALL " dZc1", "1 move 1: \"dzc1\" is not a square\n");
    assert_reads("Board B2, set 1\nf5", "2 8 59 f5[]\n");
    assert_reads("Only a title",
                 "1 no position found: a line needs the squares (X, O, -), then X or O\n");
    assert_reads("\n# nothing\n", "");
}

static void the_rest_of_a_line_is_its_comment(void **state)
{
    (void)state;
    assert_reads(SMALL "; D2:+4; Réti’s Trap, №2;", "1 4 11 d2+4[Réti’s Trap, №2]\n");
    assert_reads(SMALL " White wins - by 4", "1 4 11 [White wins - by 4]\n");
    assert_reads(SMALL "; # \"Zoe\" wins\n\"f5d6\",\"quoted\"\nf5d6 says \"Zoe\"",
                 "1 4 11 [\"Zoe\" wins]\n2 8 58 f5d6[quoted]\n3 8 58 f5d6[says \"Zoe\"]\n");
    assert_reads(SMALL " - hard", "1 4 11 [- hard]\n");
    assert_reads(SMALL "; 11 empties", "1 4 11 [11 empties]\n");
    assert_reads(SMALL "; d2", "1 4 11 [d2]\n");
    assert_reads(SMALL " d2 wins", "1 4 11 [d2 wins]\n");
    assert_reads(SMALL " -2 % Ann\xC2\x9B"
                       "2J",
                 "1 4 11 -2[Ann 2J]\n");
    assert_reads("ｆ５ｄ６ Tiger\nf5d6 # c3 is best\nf5 {Start}",
                 "1 8 58 f5d6[Tiger]\n2 8 58 f5d6[c3 is best]\n3 8 59 f5[Start]\n");
}

static void a_game_in_any_format_is_its_last_position(void **state)
{
    (void)state;
    assert_reads("(;GM[2];B[fe])(;GM[Othello]B[c4];)\nSecond\n[Black \"x\"]\n1. f5\nd6 *\n"
                 "Puzzle\n  a b c d\nX...\n.OX.\n.XO.\n....\nWhite to move\n"
                 "f5d6\nBlack: d3c4\nNotes: try f5f6\nor f5f4\n"
                 "{\"position\":{\"moves\":[{\"m\":\"e6\"}]}}\n",
                 "1 8 59 f5[]\n1 8 59 c4[]\n3 8 58 f5d6[]\n8 4 11 []\n13 8 58 f5d6[]\n"
                 "17 8 59 e6[]\n");
    assert_reads("(;GM[2]RU[anti])",
                 "1 the game has other rules (anti): set the same as options\n");
}

static void a_fixed_board_takes_no_other(void **state)
{
    (void)state;
    Assumed assumed = {.rules = standard_rules(), .fixed = true};
    assumed.start = position_start(&assumed.rules);
    set_add(&assumed.start.discs[COLOUR_BLACK], 0);
    assert_reads_as(&assumed, "f5\n" SMALL "\n(;SZ[6])\ne4\nmy lines\n" START_POSITION "; F5:?",
                    "1 8 58 f5[]\n2 16 squares, but the 8x8 board has 64\n"
                    "3 the board is 6x6, not 8x8\n4 move 1: e4 is occupied\n5 \"my lines\" is no "
                    "transcript or position; a comment starts with #\n6 8 60 [?]\n");
}

static void nothing_is_read_past_a_line_of_a_pipe(void **state)
{
    (void)state;
    static const char INPUT[] = "f5\n" START_POSITION "\n8 " START_POSITION "\nc4\n";
    FILE *const file = file_holding(INPUT, strlen(INPUT));
    ProblemReader *const reader =
        problem_reader_create(file, &(Assumed){.rules = standard_rules()}, NULL);
    Problem problem;
    for (const char *end = INPUT; (end = strchr(end + 1, '\n')) != NULL;) {
        assert_int_equal(problem_reader_next(reader, &problem, NULL), READ_OK);
        assert_int_equal(ftell(file), end + 1 - INPUT);
    }
    problem_reader_destroy(reader);
    (void)fclose(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_are_kept_and_a_bad_line_is_survived),
        cmocka_unit_test(further_columns_are_no_scores_or_moves),
        cmocka_unit_test(a_japanese_diagram_is_read),
        cmocka_unit_test(each_line_is_its_own_position),
        cmocka_unit_test(what_looks_like_moves_is_never_a_title),
        cmocka_unit_test(the_rest_of_a_line_is_its_comment),
        cmocka_unit_test(a_game_in_any_format_is_its_last_position),
        cmocka_unit_test(a_fixed_board_takes_no_other),
        cmocka_unit_test(nothing_is_read_past_a_line_of_a_pipe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
