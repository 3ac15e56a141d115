/* A client that knows only the first release's header calls every function of today's library. */
#include "testing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <outflank/outflank.h>

#ifdef OUTFLANK_VERSION_MAJOR
#error "this must be built with the released header"
#endif

static int set_up(void **state)
{
    *state = outflank_create();
    return *state == NULL || !outflank_set(*state, "threads", "1");
}

static int tear_down(void **state)
{
    outflank_destroy(*state);
    return 0;
}

static void the_library_keeps_its_name_and_its_options(void **state)
{
    Outflank *const engine = *state;
    assert_string_equal(LIBRARY_NAME, "liboutflank.so.0.1");
    assert_true(strcmp(outflank_version(), "0.1.0") > 0);

    /* Nothing is written past the end of a struct. */
    struct {
        OutflankOption option;
        uint64_t guard;
    } out = {.guard = 42};
    assert_true(outflank_describe_option(1, &out.option));
    assert_string_equal(out.option.name, "hash");
    assert_string_equal(out.option.values, "1 to 131072");
    assert_int_equal(out.guard, 42);

    assert_true(outflank_set_default(engine, "threads", "2"));
    assert_string_equal(outflank_get(engine, "threads"), "1");
    assert_false(outflank_set(engine, "depth", "0"));
    assert_string_equal(outflank_error(engine),
                        "invalid value: depth must be none, or 1 to 576, not '0'");
    outflank_log(engine, "nowhere\n");
    assert_null(outflank_take_warning(engine));
}

static void a_game_is_played_and_looked_at(void **state)
{
    Outflank *const engine = *state;
    OutflankMove move = 0;
    OutflankMoves moves;
    assert_true(outflank_handicap_corners(engine, 2, &moves));
    assert_true(outflank_give_handicap(engine, OUTFLANK_WHITE, &moves, OUTFLANK_BLACK));
    assert_int_equal(outflank_disc(engine, 63), OUTFLANK_WHITE);
    outflank_new_game(engine);

    assert_true(
        outflank_set_time_control(engine, (OutflankTimeControl){OUTFLANK_CANADIAN, 10, 30, 5}));
    assert_true(outflank_parse_move(engine, "f5", &move));
    assert_true(outflank_play_timed(engine, OUTFLANK_BLACK, move, 4));
    assert_float_equal(outflank_time_left(engine, OUTFLANK_BLACK), 6, 1e-9);
    assert_false(outflank_play(engine, OUTFLANK_WHITE, 0));
    assert_string_equal(outflank_error(engine), "illegal move: A1 flips nothing");
    assert_true(outflank_play_transcript(engine, "d6c3") && outflank_undo(engine, 1));
    assert_true(outflank_set_time_left(engine, OUTFLANK_WHITE, -1, 1));

    const OutflankStatus status = outflank_status(engine);
    assert_true(status.to_move == OUTFLANK_BLACK && status.discs[0] == 3 && status.discs[1] == 3);
    assert_true(!status.finished && status.black_margin == 0 && status.flagged == OUTFLANK_WHITE);
    assert_true(outflank_size(engine) == 8 && !outflank_is_mirrored(engine));
    assert_int_equal(outflank_history_length(engine), 2);
    assert_int_equal(outflank_history(engine, 1, &move), OUTFLANK_WHITE);
    assert_string_equal(outflank_move_name(engine, move).text, "D6");
    outflank_legal_moves(engine, &moves);
    assert_true(moves.count == 5 && moves.moves[0] == 18);
    assert_int_equal(outflank_perft(engine, 1), 5);
}

static void games_go_in_and_out(void **state)
{
    Outflank *const engine = *state;
    char path[] = "/tmp/outflank-client-XXXXXX.sgf";
    assert_int_equal(close(mkstemps(path, 4)), 0);
    assert_true(outflank_load_text(engine, "f5d6c3") && outflank_save(engine, path));
    assert_non_null(strstr(outflank_sgf(engine), ";B[fe]"));
    assert_true(outflank_load(engine, path, 1, 3) && unlink(path) == 0);
    assert_string_equal(outflank_transcript(engine), "f5d6");
    assert_true(outflank_set_ggf(engine, "(;GM[Othello]BO[4 -----O*--*O----- *]B[a2];)"));
    assert_string_equal(outflank_position(engine), "----XXX--XO----- O");
    assert_true(outflank_set_position(engine, "-----OX--XO----- X"));
}

static void count_call(const OutflankResult *so_far, void *calls)
{
    *(int *)calls += so_far->line_count == 2;
}

static void searches_give_their_results(void **state)
{
    Outflank *const engine = *state;
    int calls = 0;
    const OutflankRequest request = {.line_count = 2, .progress = count_call, .context = &calls};
    OutflankResult result;
    assert_true(outflank_set(engine, "depth", "3") && outflank_play_transcript(engine, "f5"));
    assert_true(outflank_hint(engine, &request, &result));
    assert_true(calls == 3 && result.line_count == 2 && result.nodes > 0);
    const OutflankLine *const second = &result.lines[1];
    assert_true(second->depth == 3 && !second->exact && second->length == 3);
    assert_true(second->score <= result.lines[0].score && second->certainty_percent == 73);
    assert_in_range(outflank_evaluate(engine) + 10, 0, 20);

    assert_true(outflank_set(engine, "size", "4") && outflank_solve(engine, &request, &result));
    assert_true(result.line_count == 1 && result.lines[0].score == -10 && result.lines[0].exact);
    outflank_clear_cache(engine);
    OutflankMove chosen = 0;
    OutflankMove made = 1;
    assert_true(outflank_set(engine, "ponder", "on"));
    assert_true(outflank_choose_move(engine, OUTFLANK_BLACK, NULL, &chosen));
    assert_true(outflank_make_move(engine, OUTFLANK_BLACK, NULL, &made) && made == chosen);
    assert_true(outflank_can_ponder(engine));
    outflank_ponder(engine);

    outflank_stop(engine);
    assert_true(outflank_is_stopped(engine) && outflank_analyze(engine, NULL, &result));
    outflank_resume(engine);
    assert_false(outflank_is_stopped(engine));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_library_keeps_its_name_and_its_options, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_game_is_played_and_looked_at, set_up, tear_down),
        cmocka_unit_test_setup_teardown(games_go_in_and_out, set_up, tear_down),
        cmocka_unit_test_setup_teardown(searches_give_their_results, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
