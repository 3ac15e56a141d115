#include "testing.h"

#include "base/random.h"
#include "cli/run.h"
#include "record/notation.h"

#define ENDING "OXXXXXX-OXXXXXOXOXOXXOOXOXOOXXOXOXOOXXXXOXXXXXXXOXOXX---XXXXX--- O"

static void a_solution_has_every_field(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, ENDING "; H1:+16;\ne6f4e3f6g5d6e7f5c5", "solve", "--json", "-", "--depth", "1");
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
        cmocka_unit_test(threads_and_shards_keep_the_order_and_the_scores),
        cmocka_unit_test(the_rules_apply_to_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
