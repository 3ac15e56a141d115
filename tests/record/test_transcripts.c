/* test_transcripts.c - lists of moves as people type them, alone and in files. */
#include "record/fixtures.h"
#include "record/transcript.h"
#include "testing.h"

static void assert_reads(const char *input, const char *expected)
{
    assert_converts(input, FORMAT_TRANSCRIPT, expected);
}

static void every_spelling_gives_the_same_moves(void **state)
{
    (void)state;
    static const char *const SPELLINGS[] = {
        "f5d6c3d3",
        "F5d6C3D3",
        " f5 d6\tc3  d3 ",
        "f5,d6, c3;d3",
        "f5-d6-c3-d3",
        "\"f5d6c3d3\"",
        "1. f5 d6 2. c3 d3",
        "1.f5 2.d6 3.c3 4.d3",
        "1) F5 D6 2) C3! D3?? 1-0",
        "黒F5 白D6 黒C3 白D3",
        "1手目：黒Ｆ５、2手目：白Ｄ６、3手目：黒Ｃ３、4手目：白Ｄ３",
        "●f5○d6 ●c3 ○d3",
        "B f5 W d6 B: c3 W: d3",
        "f5 {not e6} d6 c3 d3 B+4",
        "Black f5, White d6, Black c3, White d3",
        "\xEF\xBC\xA6\xEF\xBC\x95\xE3\x80\x80 d6\xC2\xA0 c3\xE2\x80\x93 d3",
    };
    const Rules rules = standard_rules();
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        Position position = position_start(&rules);
        Transcript moves;
        Text out = {0};
        assert_true(transcript_read(SPELLINGS[i], &rules, &position, &moves, NULL));
        transcript_write(&out, rules.size, moves.moves, moves.count);
        assert_string_equal(text_string(&out), "f5d6c3d3");
        text_release(&out);
        assert_reads(SPELLINGS[i], "f5d6c3d3\n");
    }
}

static void a_bad_move_is_named_and_changes_nothing(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"f5d6a1", "move 3: a1 flips nothing"},
        {"f5f5", "move 2: f5 is occupied"},
        {"f5d6i9", "move 3: i9 is off the 8x8 board"},
        {"f5d66", "move 2: d66 is off the 8x8 board"},
        {"f5d6c", "move 3: \"c\" is not a square"},
        {"f5 pass", "move 2: white passes but has a move"},
        {"56 64", "move 1: \"56 64\" is not a square"},
        {SAMPLE_MOVES "a1", "move 61: a1 comes after the end"},
    };
    const Rules rules = standard_rules();
    const Position start = position_start(&rules);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Position position = start;
        Transcript moves;
        Error error;
        assert_false(transcript_read(CASES[i][0], &rules, &position, &moves, &error));
        assert_string_equal(error.message, CASES[i][1]);
        assert_true(position_equal(&position, &start));
    }
}

static void passes_may_be_written_or_left_out(void **state)
{
    (void)state;
    static const char *const PASSES[] = {"",   "--", " pass ", "PA",   "pa",
                                         "PS", "PP", "パス",   "Pass", " - "};
    for (size_t i = 0; i < COUNT_OF(PASSES); i++) {
        Text in = {0};
        text_printf(&in, "%.116s%sg7%sf6", SAMPLE_MOVES, PASSES[i], PASSES[i]);
        assert_reads(text_string(&in), SAMPLE_MOVES "\n");
        text_release(&in);
    }
}

static void moves_are_found_among_words(void **state)
{
    (void)state;
    assert_reads("Board A1: player_c4 against player_e6\n\nf5d6c3\n", "f5d6c3\n");
    assert_reads("https://example.org/view?id=7&moves=f5d6c3d3&lang=en", "f5d6c3d3\n");
    assert_reads("Game 1: f5d6c3d3c4 Tiger\n17,-1,f5f6e6f4\n", "f5d6c3d3c4\nf5f6e6f4\n");
}

static void a_word_after_joined_squares_starts_a_remark(void **state)
{
    (void)state;
    assert_reads("2\r\nF5d6C4g5   No-Cat\r\nF5f6E6f4G7  X-square Opening\r\n",
                 "f5d6c4g5\nf5f6e6f4g7\n");
    assert_reads("F5D6C5F4D3 馬定石\nF5D6C3 ノーカン　9-e3型\nF5F6 9-e3型",
                 "f5d6c5f4d3\nf5d6c3\nf5f6\n");
    assert_reads("f5d6 or f5f6e6f4\nTiger: f5d6c3d3c4 vs f4", "f5d6\nf5d6c3d3c4\n");
}

static void squares_may_be_numbered_from_zero(void **state)
{
    (void)state;
    assert_reads("[37, 43, 18, 19, 26, 29]\n37 45\n19,18", "f5d6c3d3c4f4\nf5f6\nd3c3\n");
    assert_reads("[[37, 43], [19]]\n[\n 26,\n 18\n]", "f5d6\nd3\nc4c3\n");
    assert_reads("[37, 43\n[19]",
                 "in: game 1 (line 1): the list of moves has no closing \"]\"\nd3\n");
    assert_reads("37 45 19 38 39 31 53 47 64 52", "f5f6d3g5h5h4f7h6e7\n");
    assert_reads("id,moves\n1,\"[37, 43]\"", "f5d6\n");
    assert_reads("f5d6\n37 27\n26 3 2024\n19 18\n", "f5d6\nd3c3\n");
    assert_reads("37 43\n0 43\n[37, 43, 65]\n[37, 43",
                 "f5d6\nin: game 2 (line 2): move 1: a1 flips nothing\n"
                 "in: game 3 (line 3): move 3: \"65\" is not a square's index, from 0 to 63\n"
                 "in: game 4 (line 4): the list of moves has no closing \"]\"\n");
}

static void a_typing_error_never_shortens_a_game(void **state)
{
    (void)state;
    static const char *const CASES[] = {
        "f5d6c3dd3c4",  "f5 d6 c3 xx c4",   "f5 d6 c",  "ff5d6c3d3",
        "f5d6c3d",      "f5 oops d6 c3 d3", "f5 xx d6", "f5d6 c3d3 c4fx f6f3",
        "f5d6 c3 xx c4"};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_mentions(CASES[i], FORMAT_TRANSCRIPT, "is not a square");
    }
}

static void a_bad_game_costs_only_itself(void **state)
{
    (void)state;
    assert_reads("f5d6c3\nf5d6a1\nf5a1\nf5f6\n",
                 "f5d6c3\n"
                 "in: game 2 (line 2): move 3: a1 flips nothing\n"
                 "in: game 3 (line 3): move 2: a1 flips nothing\nf5f6\n");
    assert_reads("1. f5 d6\n2. c3 a1\n3. c4 f4\n\n1. f5 f6\n",
                 "in: game 1 (line 1): move 4: a1 flips nothing\nf5f6\n");
}

static void a_game_may_run_over_lines(void **state)
{
    (void)state;
    assert_reads("f5d6c3d3\nc5g6d2c6\ne3d1\nf5f6\n", "f5d6c3d3c5g6d2c6e3d1\nf5f6\n");
    assert_reads("f5\nd6\nc4\nd3\nc3\n", "f5d6c4d3c3\n");
    assert_reads("f5 f6\ne6 f4\ng5 e7\n", "f5f6e6f4g5e7\n");
}

static void two_readings_are_never_guessed_between(void **state)
{
    (void)state;
    assert_mentions("f5f6\ne6f4\n", FORMAT_TRANSCRIPT, "line 2 could go on with this game");
    assert_reads("1. f5 f6\n2. e6 f4\n", "f5f6e6f4\n");
    assert_reads("1. f5 f6\n1. e6 f4\n", "f5f6\ne6f4\n");
    assert_reads("f5d6\nf5f6\ne6f4\n", "f5d6\nf5f6\ne6f4\n");
    assert_mentions("e4", FORMAT_SGF, "legal on 6x6 and on 10x10");
}

static void the_moves_show_the_size_and_the_start(void **state)
{
    (void)state;
    assert_mentions("e3f3g3", FORMAT_SGF, "RU[start=mirrored]\nAB[dd][ee]AW[ed][de]PL[B]\n;B[ec]");
    assert_reads("E3 F3 G3", "e3f3g3\n");
    assert_mentions("g6g5g4h5i6i5i4", FORMAT_SGF, "SZ[10]");
    assert_mentions("g6g5g4h5a1", FORMAT_SGF, "as a game on 10x10: move 5: a1 flips nothing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_same_moves),
        cmocka_unit_test(a_bad_move_is_named_and_changes_nothing),
        cmocka_unit_test(passes_may_be_written_or_left_out),
        cmocka_unit_test(moves_are_found_among_words),
        cmocka_unit_test(a_word_after_joined_squares_starts_a_remark),
        cmocka_unit_test(squares_may_be_numbered_from_zero),
        cmocka_unit_test(a_typing_error_never_shortens_a_game),
        cmocka_unit_test(a_bad_game_costs_only_itself),
        cmocka_unit_test(a_game_may_run_over_lines),
        cmocka_unit_test(two_readings_are_never_guessed_between),
        cmocka_unit_test(the_moves_show_the_size_and_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
