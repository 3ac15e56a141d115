/* --every, and the library's reader of positions beneath it. */
#include <stdlib.h>
#include <string.h>

#include "cli/run.h"
#include "testing.h"

/* Black must pass after the eighth move. The second game is over after nine. */
#define WITH_A_PASS "f5f6d3g5h5h4f7h6"
#define WIPE_OUT "e6f4e3f6g5d6e7f5c5"

static int32_t count_lines(const char *text)
{
    int32_t count = 0;
    for (; (text = strchr(text, '\n')) != NULL; text++) {
        count++;
    }
    return count;
}

static void each_position_has_a_mover_with_a_move(void **state)
{
    (void)state;
    Outflank *const engine = outflank_create();
    OutflankPositions *const positions = outflank_positions_open_text(
        engine, WITH_A_PASS "e7\nf5a1\n" WIPE_OUT "\n" WITH_A_PASS, OUTFLANK_EVERY_POSITION);
    int32_t counts[5] = {0};
    OutflankPosition position;
    while (outflank_positions_next(positions, &position)) {
        assert_int_equal(position.line, position.game);
        assert_int_equal(position.error != NULL, position.game == 2);
        if (position.error != NULL) {
            expect_part(position.error, "a1");
            continue;
        }
        assert_int_equal(position.ply, counts[position.game]++);
        assert_int_equal(position.empties, 60 - position.ply);
        OutflankMoves moves;
        assert_true(outflank_set_position(engine, position.position));
        outflank_legal_moves(engine, &moves);
        assert_true(moves.count > 0 && moves.moves[0] != OUTFLANK_PASS);
    }
    assert_memory_equal(counts, ((int32_t[]){0, 10, 0, 9, 9}), sizeof counts);
    outflank_positions_close(positions);
    outflank_destroy(engine);
}

static void the_stated_scores_and_the_comment_are_given(void **state)
{
    (void)state;
    Outflank *const engine = outflank_create();
    OutflankPositions *const positions = outflank_positions_open_text(
        engine, "-----OX--XO----- X; B1:-8; A2:+2; small", OUTFLANK_LAST_POSITION);
    OutflankPosition position;
    assert_true(outflank_positions_next(positions, &position));
    assert_int_equal(position.size, 4);
    assert_int_equal(position.score_count, 2);
    assert_int_equal(position.scores[1].move, 4);
    assert_int_equal(position.scores[1].score, 2);
    assert_string_equal(position.comment, "small");
    outflank_positions_close(positions);
    outflank_destroy(engine);
}

static void convert_writes_the_positions_that_get_labels(void **state)
{
    (void)state;
    static const char GAMES[] = WITH_A_PASS "e7\n" WIPE_OUT "\n";
    Run written = {0};
    Run labelled = {0};
    RUN(&written, GAMES, "convert", "-", "--to=obf", "--every");
    RUN(&labelled, GAMES, "evaluate", "-", "--every", "--json");
    assert_int_equal(count_lines(written.out), 19);
    assert_int_equal(count_lines(labelled.out), 19);
    const char *rest = labelled.out;
    for (char *line = strtok(written.out, ";\n"); line != NULL; line = strtok(NULL, ";\n")) {
        rest = expect_part(rest, line);
    }
    expect_part(labelled.out, "\"input_line\":2,\"game\":2,\"ply\":8,");
    RUN(&written, GAMES, "convert", "-", "--to=sgf", "--every");
    assert_int_equal(written.status, STATUS_WRONG_USAGE);
    run_release(&written);
    run_release(&labelled);
}

static void threads_and_shards_change_no_answer(void **state)
{
    (void)state;
    Text games = {0};
    for (int32_t i = 0; i < 50; i++) {
        text_append(&games, i == 20 ? "f5a1\n" : i % 2 == 0 ? WITH_A_PASS "\n" : WIPE_OUT "\n");
    }
    Run one = {0};
    Run many = {0};
    RUN(&one, games.bytes, "evaluate", "-", "--every", "--json", "--threads=1");
    RUN(&many, games.bytes, "evaluate", "-", "--every", "--json", "--threads=3");
    assert_int_equal(count_lines(one.out), 49 * 9 + 1);
    assert_string_equal(one.out, many.out);
    assert_string_equal(one.err, many.err);
    RUN(&many, games.bytes, "hint", "-", "--every", "--depth=2", "--json", "--threads=3",
        "--hash=3", "--shard=2/2");
    assert_int_equal(count_lines(many.out), (49 * 9 + 1) / 2);
    expect_part(expect_part(many.out, "\"game\":1,\"ply\":1,"), "\"game\":50,\"ply\":8,");
    run_release(&one);
    run_release(&many);
    text_release(&games);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_position_has_a_mover_with_a_move),
        cmocka_unit_test(the_stated_scores_and_the_comment_are_given),
        cmocka_unit_test(convert_writes_the_positions_that_get_labels),
        cmocka_unit_test(threads_and_shards_change_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
