/* test_formats.c - the particulars of SGF, GGF, PGN, CSV and WTHOR. */
#include <string.h>

#include "record/fixtures.h"
#include "testing.h"

#define GGF_START "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]"

static void a_transcript_takes_the_main_line_of_sgf(void **state)
{
    (void)state;
    assert_converts(
        "(;GM[2];B[fe](;W[df]C[a ) in \\] words](;B[cc])(;B[cd]))(;W[ff]))(;GM[2];B[d3])",
        FORMAT_TRANSCRIPT, "f5d6c3\nd3\n");
}

static void sgf_set_up_may_use_rectangles(void **state)
{
    (void)state;
    assert_converts("(;AB[aa:cb]AE[ba]AW[dd]PL[W]SZ[4:4]GM[2])", FORMAT_OBF,
                    "X-X-XXX--------O O;\n");
}

static void the_board_outranks_a_stated_result(void **state)
{
    (void)state;
    assert_mentions("[Result \"64-0\"]\n" SAMPLE_MOVES, FORMAT_SGF, "RE[W+44]");
    assert_mentions("[Result \"40-24\"]\nf5 d6", FORMAT_SGF, "RE[B+16]");
    assert_mentions("(;GM[2]RE[W+Time];B[fe])", FORMAT_GGF, "RE[-64:t]");
    assert_mentions("(;GM[Othello]RE[+64:r]B[f5];)", FORMAT_SGF, "RE[B+Resign]");
}

static void clocks_cross_between_formats(void **state)
{
    (void)state;
    assert_mentions("(;GM[Othello]TI[1:00/2]" GGF_START "B[f5/1.5/12.25]W[d6//1]B[c3//1];)",
                    FORMAT_SGF,
                    "TM[60]OT[2 fischer]\n;B[fe]BL[49.75]V[1.5];W[df]WL[61];B[cc]BL[50.75])");
    assert_mentions("(;GM[2]TM[90];B[fe]BL[88.5])", FORMAT_GGF, "TI[01:30]");
    assert_mentions("(;GM[2]TM[90];B[fe]BL[88.5])", FORMAT_GGF, "B[f5//1.5]");
}

static void ggf_reads_whole_keys_and_types(void **state)
{
    (void)state;
    assert_converts("2 (;GM[Othello]TY[8k]KB[d3/2]RB[1500]" GGF_START "B[F5];)(;GM[Othello]B[c4];)",
                    FORMAT_TRANSCRIPT, "f5\nc4\n");
    assert_mentions("(;GM[Othello]TY[s8ar20]" GGF_START ";)", FORMAT_SGF, "RU[anti]");
}

static void a_transcript_takes_the_main_line_of_pgn(void **state)
{
    (void)state;
    assert_converts(
        "[Black \"c4 \"quoted\" d3\"]\n1. f5 {or\n[c4 \"x\"]} d6 (1... f6 (f4)) $2 ; e6\n"
        "2. c3\nSecond game\n[White \"e6\"]\n1. d3 *\n",
        FORMAT_TRANSCRIPT, "f5d6c3\nd3\n");
}

static void a_table_gives_names_and_winners(void **state)
{
    (void)state;
    assert_mentions(
        "Winner;Game moves;Black;Notes\n;;;\n-1;f5,d6;\"Side \"\"A\"\"; b\";\"two\nlines\"",
        FORMAT_SGF, "PB[Side \"A\"; b]GC[two\nlines]RE[W+]\n;B[fe];W[df])");
}

static void a_winner_is_a_sign_a_colour_or_a_name(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"-1.0", "RE[W+]"}, {"+1", "RE[B+]"},   {"0.0", "RE[0]"},      {"W", "RE[W+]"},
        {"x", "RE[B+]"},    {"Tie", "RE[0]"},   {"ann lee", "RE[W+]"}, {"Ann", "RE[B+]"},
        {"Lee", "RE[W+]"},  {"Cy", "Lee]\n;B"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Text table = {0};
        text_printf(&table, "black,white,winner,moves\nAnn,Ann Lee,%s,f5", CASES[i][0]);
        assert_mentions(text_string(&table), FORMAT_SGF, CASES[i][1]);
        text_release(&table);
    }
}

static void rules_are_understood_or_named(void **state)
{
    (void)state;
    assert_mentions("[Variant \"Reverse\"]\nf5", FORMAT_SGF, "RU[anti]");
    assert_mentions("[Variant \"Reversi (8x8)\"]\nf5", FORMAT_SGF, "RU[standard]");
    assert_mentions("(;RU[Japanese])", FORMAT_SGF, "RU[standard]");
    assert_mentions("moves,rules\nf5,Anti-Othello", FORMAT_SGF, "RU[anti]");
    assert_mentions("[Variant \"hexa\"]\nf5", FORMAT_SGF, "Variant: the rule \"hexa\" is unknown");
    assert_mentions("(;RU[standard torus])", FORMAT_SGF, "RU: the rule \"torus\" is unknown");
    assert_mentions("moves,rules\nf5,octagon", FORMAT_SGF, "the rule \"octagon\" is unknown");
}

static void pgn_tags_may_have_any_quotes(void **state)
{
    (void)state;
    assert_mentions("[Black “Ann”]\n[White ‘O’Hara’]\n[Event „Köln“]\n[Site 'Bern']\nf5",
                    FORMAT_SGF, "PB[Ann]PW[O’Hara]EV[Köln]PC[Bern]");
}

static void an_open_bracket_never_joins_two_games(void **state)
{
    (void)state;
    assert_converts("[Black \"Ann\"]\n1. f5 {oops d6 *\n\n[Black \"Cy\"]\n1. f5 {ok} f6 *",
                    FORMAT_TRANSCRIPT, "in: game 1 (line 1): a comment is never closed\nf5f6\n");
    assert_converts("[Site \"x\"]\n(1. f5 *\n[Site \"y\"]\n1. c4 :) *", FORMAT_TRANSCRIPT,
                    "in: game 1 (line 1): a variation is never closed\nc4\n");
}

static void a_comment_never_starts_a_game_or_a_table(void **state)
{
    (void)state;
    static const char *const INPUTS[] = {
        "[Black \"x\"]\n1. f5 {see (;B[d3])} d6 *",
        "[Black \"x\"]\n{(;GM[2]} 1. f5 d6 *",
        "f5 {see (;B[d3])} d6",
        "moves,notes\nf5d6,see (;B[d3])",
        "moves,source\nf5d6,transcript",
    };
    for (size_t i = 0; i < COUNT_OF(INPUTS); i++) {
        assert_converts(INPUTS[i], FORMAT_TRANSCRIPT, "f5d6\n");
    }
    assert_mentions("moves,notes\nf5,\"see\n(;GM[2\"", FORMAT_SGF, "GC[see\n\\(;GM[2]");
    assert_converts("(;GM[2]GC[see\n\\(;GM[2];B[fe])", FORMAT_TRANSCRIPT, "f5\n");
}

static void each_refusal_names_its_cause(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"(;GM[1]SZ[19];B[dd])", "GM[1] is not Othello"},
        {"(;GM[2]SZ[8:10])", "must be square"},
        {"(;GM[2];B[fe];B[df])", "move 2: black plays d6 out of turn"},
        {"(;GM[2];B[fe];AB[aa])", "after the first move"},
        {"(;GM[2]RU[goal=none])", "the rule \"goal=none\" is unknown"},
        {"(;GM[2];B[fe]", "cut short"},
        {"(;GM[Othello]TY[88];)", "octagonal"},
        {"(;GM[Othello]BO[8 --- *];)", "BO: 3 squares"},
        {"GM[Othello]B[f5]W[d6];)", "outside a game"},
        {"[FEN \"8/8 b\"]\n*", "FEN: row 7"},
        {"[Black \"x\"]\n1. f5 {open", "never closed"},
        {"id,moves,x\n1,f5,d6,2\n", "4 fields"},
        {"Nothing but words\n", "in: no game found"},
        {"", "in: no game found"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_mentions(CASES[i][0], FORMAT_SGF, CASES[i][1]);
    }
}

static void the_game_after_a_damaged_one_is_read(void **state)
{
    (void)state;
    assert_mentions("(;GM[Othello]B[f5]W[d\n(;GM[Othello]B[c4];)", FORMAT_TRANSCRIPT, ")\"\nc4\n");
    assert_converts("[Black \"x\"]\n1. f5 a1 2. c3\n[Black \"y\"]\n1. c4", FORMAT_TRANSCRIPT,
                    "in: game 1 (line 1): move 2: a1 flips nothing\nc4\n");
}

static void a_format_says_what_it_cannot_hold(void **state)
{
    (void)state;
    assert_mentions("(;GM[2]SZ[6])", FORMAT_PGN, "only the 8x8 board");
    assert_mentions("(;GM[2]RU[simple])", FORMAT_GGF, "only the standard and anti rules");
    assert_mentions("(;GM[2]RU[anti];B[fe])", FORMAT_TRANSCRIPT, "cannot hold this game's rules");
    assert_mentions("(;GM[2]RU[anti])", FORMAT_OBF, "cannot hold this game's rules");
    assert_mentions("(;GM[2]SZ[6];B[ed])", FORMAT_TRANSCRIPT, "cannot show its size");
    assert_mentions(SAMPLE_POSITION, FORMAT_TRANSCRIPT, "cannot hold a set-up start");
}

static void wthor_goes_on_after_a_bad_game_and_notices_a_cut(void **state)
{
    (void)state;
    /* A header for 4 games of 2026, then f5 d6 with 40 discs, a move off the board, and c4. */
    const uint8_t bytes[16 + 3 * 68] = {20,
                                        26,
                                        1,
                                        31,
                                        4,
                                        [10] = 0xEA,
                                        0x07,
                                        8,
                                        [16 + 6] = 40,
                                        [16 + 8] = 56,
                                        64,
                                        [16 + 68 + 8] = 56,
                                        99,
                                        [16 + 136 + 8] = 43};
    const Rules rules = standard_rules();
    Text out = convert_bytes((const char *)bytes, sizeof bytes, FORMAT_TRANSCRIPT, &rules);
    assert_string_equal(text_string(&out),
                        "f5d6\nin: game 2: move 2: 99 is not a square\nc4\n"
                        "in: game 4: the file is cut short: its header promises 4 games\n");
    text_release(&out);
    out = convert_bytes((const char *)bytes, sizeof bytes, FORMAT_SGF, &rules);
    assert_non_null(strstr(text_string(&out), "DT[2026]RE[B+16]"));
    text_release(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_transcript_takes_the_main_line_of_sgf),
        cmocka_unit_test(sgf_set_up_may_use_rectangles),
        cmocka_unit_test(the_board_outranks_a_stated_result),
        cmocka_unit_test(clocks_cross_between_formats),
        cmocka_unit_test(ggf_reads_whole_keys_and_types),
        cmocka_unit_test(a_transcript_takes_the_main_line_of_pgn),
        cmocka_unit_test(a_table_gives_names_and_winners),
        cmocka_unit_test(a_winner_is_a_sign_a_colour_or_a_name),
        cmocka_unit_test(rules_are_understood_or_named),
        cmocka_unit_test(pgn_tags_may_have_any_quotes),
        cmocka_unit_test(an_open_bracket_never_joins_two_games),
        cmocka_unit_test(a_comment_never_starts_a_game_or_a_table),
        cmocka_unit_test(each_refusal_names_its_cause),
        cmocka_unit_test(the_game_after_a_damaged_one_is_read),
        cmocka_unit_test(a_format_says_what_it_cannot_hold),
        cmocka_unit_test(wthor_goes_on_after_a_bad_game_and_notices_a_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
