/* test_writing.c - results, dates, clocks and scores, as each format writes them. */
#include "record/fixtures.h"
#include "testing.h"

static void a_stated_margin_survives_a_forfeit(void **state)
{
    (void)state;
    assert_mentions("(;GM[Othello]RE[-2.00:t]B[f5];)", FORMAT_GGF, "RE[-2:t]");
    assert_mentions("(;GM[Othello]RE[+10:r]B[f5];)", FORMAT_PGN,
                    "[Result \"37-27\"]\n[Termination \"resignation\"]");
    assert_mentions("[Result \"31-33\"]\n[Termination \"time forfeit\"]\nf5", FORMAT_GGF,
                    "RE[-2:t]");
    assert_mentions("[Result \"0-1\"]\n[Termination \"time forfeit\"]\nf5", FORMAT_GGF,
                    "RE[-64:t]");
}

static void a_margin_that_cannot_occur_is_no_result(void **state)
{
    (void)state;
    assert_mentions("(;GM[Othello]RE[-127.000]B[f5];)", FORMAT_GGF, "RE[?]");
    assert_mentions("(;GM[2]RE[B+38]SZ[6])", FORMAT_GGF, "RE[?]");
    assert_mentions("(;GM[2]RE[B+999])", FORMAT_GGF, "RE[?]");
    assert_mentions("[Result \"100-0\"]\nf5", FORMAT_GGF, "RE[?]");
    assert_mentions("(;GM[Othello]RE[-127:t]B[f5];)", FORMAT_PGN, "[Result \"0-1\"]");
}

static void sgf_dates_are_iso(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"2021.03.11", "DT[2021-03-11])"},
        {"2021/3/1", "DT[2021-03-01])"},
        {"20210311", "DT[2021-03-11])"},
        {"2021.03.??", "DT[2021-03])"},
        {"1984", "DT[1984])"},
        {"2003.12.15_12:33:18.MST", "DT[2003-12-15])"},
        {"2026-06-08T12:05:00.000Z", "DT[2026-06-08])"},
        {"951868799", "DT[2000-02-29])"},
        {"951868800", "DT[2000-03-01])"},
        {"1798761599", "DT[2026-12-31])"},
        {"1.2.2024", "DT[2024-02-01])"},
        {"25/12/2024", "DT[2024-12-25])"},
        {"12/25/2024", "DT[2024-12-25])"},
        {"3rd March 2024", "DT[2024-03-03])"},
        {"Sun Oct 26 18:33:23 GMT 2014", "DT[2014-10-26])"},
        {"1996-05-06,07", "DT[1996-05-06,07])"},
        {"01/02/2024", "DT[2024]GC[Date: 01/02/2024])"},
        {"2023-02-29", "DT[2023]GC[Date: 2023-02-29])"},
        {"last spring", "RU[standard]GC[Date: last spring])"},
        {"????.??.??", "RU[standard])"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Text game = {0};
        text_printf(&game, "(;GM[Othello]DT[%s];)", CASES[i][0]);
        assert_mentions(text_string(&game), FORMAT_SGF, CASES[i][1]);
        text_release(&game);
    }
}

static void ggf_holds_only_what_nboard_reads(void **state)
{
    (void)state;
    assert_mentions("[Black \"Bob [FR]\"]\n[White \"a\\\\b\\\\\"]\n[BlackElo \"1500?\"]\n"
                    "[WhiteElo \"1600\"]\n[TimeControl \"60.9+0.5\"]\n1. f5 1-0",
                    FORMAT_GGF, "PB[Bob (FR)]PW[a\\b/]RW[1600]TI[01:00]TY[8]RE[+64]BO");
}

static void ggf_is_read_as_nboard_and_the_first_release_wrote_it(void **state)
{
    (void)state;
    assert_mentions("(;GM[Othello]TI[1.02:00:30];)", FORMAT_SGF, "TM[93630]");
    assert_mentions("(;GM[Othello]PB[a\\]PW[b];)", FORMAT_SGF, "PB[a\\\\]PW[b]");
    assert_mentions("(;GM[Othello]PB[Bob [FR\\]]TI[01:01.5/00:00.5]RE[+64:s];)", FORMAT_SGF,
                    "PB[Bob [FR\\]]TM[61.5]OT[0.5 fischer]RE[B+64]");
}

static void a_clock_that_nobody_kept_is_not_written(void **state)
{
    (void)state;
    assert_mentions("(;GM[Othello]TB[0]TW[5:00/2];)", FORMAT_GGF, "Othello]TW[05:00/00:02]TY");
    assert_mentions("(;GM[Othello]TB[0]TW[5:00/2];)", FORMAT_SGF, "standard]WL[300]OT[2 fischer])");
    assert_mentions("(;GM[Othello]TI[0//0];)", FORMAT_GGF, "Othello]TY");
}

static void scores_cross_between_formats(void **state)
{
    (void)state;
    assert_mentions("(;GM[Othello]B[f5/1.50/2]W[d6/-0.25]B[c3];)", FORMAT_SGF,
                    ";B[fe]V[1.5];W[df]V[0.25];B[cc])");
    assert_mentions("(;B[fe]V[0];W[df]V[0];B[cc]V[3];W[dc]V[3])", FORMAT_GGF,
                    "B[f5/0]W[d6/0]B[c3/3]W[d3/-3];)");
}

static void pgn_keeps_times_and_scores_in_its_comments(void **state)
{
    (void)state;
    static const char GAME[] =
        "[BlackTimeControl \"3661+1\"]\n\n1. f5 {[%clk 1:01:00.5] [%eval 1.5] good} "
        "d6 {[%emt 0:00:02] [%eval 2]}\n2. c3 {[%cal Gc3] [%clk soon]} *\n";
    assert_mentions(GAME, FORMAT_PGN, GAME);
    assert_mentions(GAME, FORMAT_GGF, "B[f5/1.5/1.5]W[d6/-2/2]B[c3];)");
    assert_mentions(GAME, FORMAT_SGF, "BL[3660.5]V[1.5]C[good];W[df]V[2];B");
}

static void the_mark_of_xot_is_kept(void **state)
{
    (void)state;
    assert_mentions("[Variant \"xot\"]\nf5", FORMAT_SGF, "RU[standard xot]");
    assert_mentions("(;RU[standard xot])", FORMAT_PGN, "[Variant \"xot\"]");
    assert_mentions("(;EV[Oslo (XOT)])", FORMAT_PGN, "[Variant \"xot\"]");
    assert_mentions("(;EV[Exotic])", FORMAT_SGF, "RU[standard]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stated_margin_survives_a_forfeit),
        cmocka_unit_test(a_margin_that_cannot_occur_is_no_result),
        cmocka_unit_test(sgf_dates_are_iso),
        cmocka_unit_test(ggf_holds_only_what_nboard_reads),
        cmocka_unit_test(ggf_is_read_as_nboard_and_the_first_release_wrote_it),
        cmocka_unit_test(a_clock_that_nobody_kept_is_not_written),
        cmocka_unit_test(scores_cross_between_formats),
        cmocka_unit_test(pgn_keeps_times_and_scores_in_its_comments),
        cmocka_unit_test(the_mark_of_xot_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
