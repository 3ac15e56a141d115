#include "testing.h"

#include <string.h>

#include "base/random.h"
#include "cli/run.h"
#include "record/notation.h"

#define ENDING "OXXXXXX-OXXXXXOXOXOXXOOXOXOOXXOXOXOOXXXXOXXXXXXXOXOXX---XXXXX--- O"

static void a_solution_has_every_field(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, ENDING "; H1:+16;\ne6f4e3f6g5d6e7f5c5", "solve", "--json", "-");
    assert_int_equal(run.status, STATUS_DONE);
    const char *const rest = expect_part(
        run.out,
        "{\"type\":\"solution\",\"input_line\":1,\"position\":\"" ENDING "\",\"score\":16,"
        "\"best\":\"h1\",\"pv\":[\"h1\",\"pass\",\"h7\",\"g7\",\"g8\",\"h8\",\"f8\",\"f7\"],"
        "\"nodes\":");
    expect_part(expect_part(rest, "\"seconds\":"), "\"score\":-64,\"best\":null,\"pv\":[]");
    run_release(&run);
}

static void a_bad_line_or_score_is_named_and_the_rest_go_on(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, ENDING "; H1:+14;\n\nXXXXXX" ENDING "\n" ENDING "; H7:+16; H1:+2;\n" ENDING, "solve",
        "-", "--json", "--threads", "3");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    const char *err =
        expect_part(run.err, "line 1: mismatch: h1 scores +16, but the file says +14");
    err = expect_part(err, "line 3: ");
    expect_part(err, "line 4: mismatch: h1 scores +16, but the file says +2");
    expect_part(expect_part(run.out, "\"input_line\":3}"), "\"solution\",\"input_line\":5");

    RUN(&run, "", "solve", "/no such file");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    expect_part(run.err, "cannot open /no such file");
    run_release(&run);
}

static void hint_obeys_limits_and_checks_no_scores(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, ENDING "; H1:+14;\nf5d6\n", "hint", "-", "--depth", "7", "--json");
    assert_int_equal(run.status, STATUS_DONE);
    const char *const rest = expect_part(run.out, "{\"type\":\"hint\",\"input_line\":1,");
    expect_part(expect_part(rest, "\"depth\":7,\"exact\":true"), "\"depth\":7,\"exact\":false");
    run_release(&run);
}

static void a_position_or_a_game_may_be_typed(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "", "solve", ENDING);
    expect_part(expect_part(run.out, "   1     +16 exact"), "  h1 pass h7 g7 g8 h8 f8 f7\n");
    RUN(&run, "", "solve", "-----OX--XO----- X");
    expect_part(run.out, "   1     -10 exact");
    RUN(&run, "", "hint", "f5 d6", "--depth", "2", "--json");
    expect_part(run.out, "\"position\":\"---------------------------OX------OXX-----O----");
    RUN(&run, "", "hint", "f5a1");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    expect_part(run.err, "a1 flips nothing");
    run_release(&run);
}

static int32_t count_parts(const char *text, const char *part)
{
    int32_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

static void moves_lists_the_best_few_or_all(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, ENDING, "solve", "-", "--moves", "all", "--json");
    expect_part(run.out, "\"moves\":[{\"move\":\"h1\",\"score\":16,\"depth\":7,\"exact\":true,"
                         "\"certainty\":100,\"pv\":[\"h1\",\"pass\",");
    assert_int_equal(count_parts(run.out, "{\"move\":"), 4);
    RUN(&run, "f5", "hint", "-", "--moves", "2", "--depth", "3", "--json");
    assert_int_equal(count_parts(run.out, "\"depth\":3,\"exact\":false,\"certainty\":"), 2);
    RUN(&run, ENDING, "solve", "-", "--moves", "2");
    assert_int_equal(count_parts(run.out, " exact "), 2);
    RUN(&run, "e6f4e3f6g5d6e7f5c5", "solve", "-", "--moves", "all", "--json");
    expect_part(run.out, "\"moves\":[]");
    RUN(&run, ENDING, "hint", "-", "--moves", "0");
    assert_int_equal(run.status, STATUS_WRONG_USAGE);
    expect_part(run.err, "--moves must be 1 or more, or all, not '0'");
    run_release(&run);
}

static void moves_checks_every_score_whatever_its_count(void **state)
{
    static const char *const COUNTS[] = {"1", "2", "all"};
    (void)state;
    Run run = {0};
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        RUN(&run, ENDING "; H1:+16; G7:-28; F7:-24;\n" ENDING "; F7:-24;", "solve", "-", "--moves",
            COUNTS[i]);
        assert_int_equal(run.status, STATUS_DONE);
        RUN(&run, ENDING "; H1:+16; G7:+14; F7:+14;\n" ENDING "; H1:+16; A1:+2;", "solve", "-",
            "--moves", COUNTS[i]);
        assert_int_equal(run.status, STATUS_BAD_INPUT);
        expect_part(run.err, "g7 scores -28, but the file says +14");
        expect_part(run.err, "f7 scores -24, but the file says +14");
        expect_part(run.err, "line 2: illegal move: A1 is taken");
    }
    run_release(&run);
}

static void wld_proves_and_checks_only_the_sign(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "-OXXXXXXOOOOOOOO X; A1:+0;\n" ENDING "; +2;\n", "solve", "-", "--wld", "--json");
    assert_int_equal(run.status, STATUS_DONE);
    expect_part(expect_part(run.out, "\"result\":\"draw\",\"best\":\"a1\",\"nodes\":"),
                "\"result\":\"win\"");
    assert_null(strstr(run.out, "score"));

    RUN(&run, "-OXXXXXXOOOOOOOO X; A1:+2;\n" ENDING "; F7:+2; H1:-2;", "solve", "-", "--wld");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    expect_part(run.out, "   1    draw exact");
    expect_part(run.err, "line 1: mismatch: a1 draws, but the file says +2");
    expect_part(run.err, "line 2: mismatch: h1 wins, but the file says -2");

    RUN(&run, ENDING, "solve", "-", "--wld", "--moves", "all", "--json");
    expect_part(run.out, "{\"move\":\"h1\",\"result\":\"win\"}");
    expect_part(run.out, "{\"move\":\"f7\",\"result\":\"loss\"}");
    assert_int_equal(count_parts(run.out, "{\"move\":"), 4);
    run_release(&run);
}

static void evaluate_gives_the_static_score_of_the_library(void **state)
{
    (void)state;
    Outflank *const engine = outflank_create();
    assert_true(outflank_play_transcript(engine, "f5d6c3"));
    Text expected = {0};
    text_printf(&expected, "   1 %7s\n   3     -64\n",
                notation_score(outflank_evaluate(engine), false).text);
    Run run = {0};
    RUN(&run, "f5d6c3\nf5a1\ne6f4e3f6g5d6e7f5c5\n", "evaluate", "-");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    assert_string_equal(run.out, text_string(&expected));
    expect_part(run.err, "line 2: ");
    RUN(&run, "", "evaluate", "XXXXXXXXXXXXXXXO O", "--json");
    assert_string_equal(run.out, "{\"type\":\"evaluation\",\"input_line\":1,"
                                 "\"position\":\"XXXXXXXXXXXXXXXO O\",\"score\":-14}\n");
    run_release(&run);
    text_release(&expected);
    outflank_destroy(engine);
}

static void each_position_keeps_its_comment_as_text(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, ENDING "; H1:+16; # By \"Zo\xC3\xAB\" <b>\\\n" ENDING "\n" ENDING " White to win\n",
        "solve", "-", "--json", "--threads", "2");
    assert_int_equal(run.status, STATUS_DONE);
    const char *const rest =
        expect_part(run.out, ",\"comment\":\"By \\\"Zo\xC3\xAB\\\" \\u003cb>\\\\\"}\n");
    expect_part(expect_part(rest, "\"input_line\":3,"), ",\"comment\":\"White to win\"}\n");
    assert_int_equal(count_parts(run.out, "\"comment\""), 2);
    run_release(&run);
}

static void every_line_of_moves_is_answered_or_reported(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "Tiger: f5d6c3d3c4\ne3f3\nf5f6e6f4\n", "hint", "-", "--depth", "2", "--output",
        "json");
    assert_int_equal(run.status, STATUS_DONE);
    assert_int_equal(count_parts(run.out, "{\"type\":\"hint\""), 3);
    RUN(&run, "fSd6c3d3c4\nf5f6\n", "hint", "-", "--depth", "2");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    expect_part(run.err, "line 1: ");
    expect_part(run.out, "   2 ");
    run_release(&run);
}

static void a_transcript_starts_from_the_handicap(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "", "evaluate", "e3", "--handicap", "2:white", "--json");
    expect_part(
        run.out,
        "\"position\":\"O-------------------O------OO------XO--------------------------O X\"");
    run_release(&run);
}

/* Mostly small endings. Every so often a board with many empties and no move, which is quick to
 * solve but counts as large. */
static void append_random_problems(Text *out, int32_t count)
{
    const Rules rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    Random random = random_from_seed(1);
    for (int32_t i = 1; i <= count; i++) {
        Position position =
            i % 70 == 0 ? (Position){.discs[0].word[0] = 1} : position_start(&rules);
        const int32_t empties = 2 + (int32_t)random_below(&random, 10);
        while (position_empties(&rules, &position) > empties &&
               !position_is_over(&rules, &position)) {
            MoveList moves;
            position_moves(&rules, &position, &moves);
            position_play(&rules, &position,
                          moves.count > 0
                              ? moves.squares[random_below(&random, (uint32_t)moves.count)]
                              : SQUARE_PASS);
        }
        notation_append_position(out, rules.size, &position);
        text_append_char(out, '\n');
    }
}

/* Keeps the line number and the score of every `step`th answer, from answer `first`. */
static Text scores_of(const char *out, int32_t first, int32_t step)
{
    Text scores = {0};
    for (int32_t i = 0; *out != '\0'; i++, out = expect_part(out, "\n")) {
        if (i % step == first) {
            text_printf(&scores, "%.12s\n", out);
        }
    }
    return scores;
}

static void expect_same_scores(const char *part, const char *whole, int32_t first, int32_t step)
{
    Text actual = scores_of(part, 0, 1);
    Text expected = scores_of(whole, first, step);
    assert_string_equal(text_string(&actual), text_string(&expected));
    text_release(&actual);
    text_release(&expected);
}

static void threads_and_shards_keep_the_order_and_the_scores(void **state)
{
    (void)state;
    Text file = {0};
    append_random_problems(&file, 300);
    Run alone = {0};
    Run run = {0};
    RUN(&alone, text_string(&file), "solve", "-", "--threads", "1");
    expect_part(expect_part(alone.out, "  70     +64 exact"), "\n 300 ");
    RUN(&run, text_string(&file), "solve", "-", "--threads", "3", "--hash", "1");
    expect_same_scores(run.out, alone.out, 0, 1);
    RUN(&run, text_string(&file), "solve", "-", "--threads", "2", "--shard", "2/3");
    expect_same_scores(run.out, alone.out, 1, 3);
    run_release(&run);
    run_release(&alone);
    text_release(&file);
}

static void the_rules_apply_to_the_file(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "-----OX--XO----- X", "solve", "-", "--size", "4", "--scoring", "discs");
    expect_part(run.out, "   1      -8 exact");
    run_release(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_has_every_field),
        cmocka_unit_test(a_bad_line_or_score_is_named_and_the_rest_go_on),
        cmocka_unit_test(hint_obeys_limits_and_checks_no_scores),
        cmocka_unit_test(a_position_or_a_game_may_be_typed),
        cmocka_unit_test(moves_lists_the_best_few_or_all),
        cmocka_unit_test(moves_checks_every_score_whatever_its_count),
        cmocka_unit_test(wld_proves_and_checks_only_the_sign),
        cmocka_unit_test(evaluate_gives_the_static_score_of_the_library),
        cmocka_unit_test(each_position_keeps_its_comment_as_text),
        cmocka_unit_test(every_line_of_moves_is_answered_or_reported),
        cmocka_unit_test(a_transcript_starts_from_the_handicap),
        cmocka_unit_test(threads_and_shards_keep_the_order_and_the_scores),
        cmocka_unit_test(the_rules_apply_to_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
