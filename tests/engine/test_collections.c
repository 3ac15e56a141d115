/* The public calls of games.h. */
#include "testing.h"

#include <math.h>
#include <string.h>

#include "outflank/games.h"

static const char COLLECTION[] = "(;GM[2]PB[Ann]PW[Bob]RE[W+R];B[fe]C[first];W[df];B[cc]C[Tiger])\n"
                                 "f5f5\n"
                                 "(;GM[2]SZ[6]RU[anti];B[ed])\n";

static const char TIMED[] = "(;GM[2]TM[300]OT[2 fischer];B[fe]BL[290.5];W[df]WL[280];B[cc]BL[270])";

static int set_up(void **state)
{
    *state = outflank_create();
    return *state == NULL;
}

static int tear_down(void **state)
{
    outflank_destroy(*state);
    return 0;
}

static void expect_in_sgf(Outflank *engine, const char *part)
{
    if (strstr(outflank_write(engine, "sgf"), part) == NULL) {
        fail_msg("no %s in %s", part, outflank_write(engine, "sgf"));
    }
}

static void play(Outflank *engine, const char *name, double seconds)
{
    OutflankMove move = OUTFLANK_PASS;
    assert_true(outflank_parse_move(engine, name, &move));
    assert_true(outflank_play_timed(engine, outflank_status(engine).to_move, move, seconds));
}

static void a_bad_game_is_reported_and_the_reading_goes_on(void **state)
{
    Outflank *const engine = *state;
    OutflankGames *const games = outflank_games_open_text(engine, COLLECTION);
    assert_int_equal(outflank_games_next(games, engine), OUTFLANK_READ_GAME);
    assert_int_equal(outflank_games_next(games, engine), OUTFLANK_READ_BAD);
    assert_non_null(strstr(outflank_error(engine), "game 2 (line 2): move 2"));
    assert_string_equal(outflank_transcript(engine), "f5d6c3");

    assert_int_equal(outflank_games_next(games, engine), OUTFLANK_READ_GAME);
    assert_int_equal(outflank_games_number(games), 3);
    assert_int_equal(outflank_games_line(games), 3);
    assert_int_equal(outflank_size(engine), 6);
    assert_string_equal(outflank_tag(engine, OUTFLANK_TAG_BLACK), "");
    assert_null(outflank_write(engine, "pgn"));
    outflank_games_locate_error(games, engine);
    assert_non_null(strstr(outflank_error(engine), "game 3 (line 3): PGN holds only"));
    assert_int_equal(outflank_games_next(games, engine), OUTFLANK_READ_END);
    outflank_games_close(games);
}

static void a_game_is_found_by_its_number(void **state)
{
    Outflank *const engine = *state;
    FILE *const stream = tmpfile();
    assert_true(fputs(COLLECTION, stream) >= 0 && fseek(stream, 0, SEEK_SET) == 0);
    OutflankGames *const games = outflank_games_open_stream(engine, stream, "club");
    assert_false(outflank_games_find(games, engine, 0));
    assert_true(outflank_games_find(games, engine, 3));
    assert_false(outflank_games_find(games, engine, 3));
    assert_false(outflank_games_find(games, engine, 4));
    assert_string_equal(outflank_error(engine), "club: there is no game 4: the last is game 3");
    outflank_games_close(games);
    assert_int_equal(fclose(stream), 0);
    assert_null(outflank_games_open(engine, "no-such-file.sgf"));
}

static void comments_and_the_result_hold_while_the_game_follows_its_file(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_load_text(engine, COLLECTION));
    assert_string_equal(outflank_comment(engine, 2), "Tiger");
    assert_string_equal(outflank_comment(engine, 3), "");
    assert_int_equal(outflank_decision(engine), OUTFLANK_BY_RESIGNATION);
    assert_int_equal(outflank_winner(engine), OUTFLANK_WHITE);

    assert_true(outflank_undo(engine, 1));
    assert_string_equal(outflank_result(engine).text, "?");
    play(engine, "c5", 0);
    assert_string_equal(outflank_comment(engine, 0), "first");
    assert_string_equal(outflank_comment(engine, 2), "");
    assert_int_equal(outflank_decision(engine), OUTFLANK_UNDECIDED);
    assert_string_equal(outflank_tag(engine, OUTFLANK_TAG_WHITE), "Bob");
}

static void what_is_set_is_written(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_set_tag(engine, OUTFLANK_TAG_BLACK, " Ann\tLee "));
    assert_true(
        outflank_set_tag(engine, OUTFLANK_TAG_EVENT, outflank_tag(engine, OUTFLANK_TAG_BLACK)));
    assert_true(outflank_play_transcript(engine, "f5d6c3"));
    assert_true(outflank_set_comment(engine, 1, "old"));
    assert_true(outflank_set_comment(engine, 0, "usual"));
    assert_true(outflank_set_comment(engine, 1, "perpendicular"));
    assert_false(outflank_set_comment(engine, 3, "not played"));
    assert_false(outflank_set_result(engine, "soon"));
    assert_true(outflank_set_result(engine, "34-30"));
    assert_true(outflank_margin(engine) == 4);
    expect_in_sgf(engine, "PB[Ann Lee]EV[Ann Lee]RE[B+4]");
    expect_in_sgf(engine, ";B[fe]C[usual];W[df]C[perpendicular];B[cc])");
    assert_string_equal(outflank_write(engine, "Transcript"), "f5d6c3\n");
    assert_null(outflank_write(engine, "doc"));

    outflank_new_game(engine);
    assert_string_equal(outflank_tag(engine, OUTFLANK_TAG_BLACK), "");
}

static void a_game_tells_its_players_rules_and_mark(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_load_text(engine, "(;GM[2]RU[anti xot]PW[Ann Lee];B[fe];W[df])"));
    assert_true(outflank_player_is(engine, OUTFLANK_WHITE, "LEE"));
    assert_false(outflank_player_is(engine, OUTFLANK_BLACK, "Lee"));
    assert_string_equal(outflank_rule(engine, "goal"), "fewest");
    assert_null(outflank_rule(engine, "depth"));
    assert_true(outflank_is_xot(engine));
    assert_true(outflank_undo(engine, 1));
    play(engine, "f6", 0);
    assert_false(outflank_is_xot(engine));
}

static void playing_on_withdraws_a_resignation(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_resign(engine, OUTFLANK_BLACK));
    assert_false(outflank_resign(engine, OUTFLANK_WHITE));
    assert_true(outflank_set_tag(engine, OUTFLANK_TAG_BLACK, "Ann"));
    expect_in_sgf(engine, "RE[W+Resign]");
    play(engine, "f5", 0);
    assert_true(outflank_undo(engine, 1));
    assert_int_equal(outflank_decision(engine), OUTFLANK_UNDECIDED);

    assert_true(outflank_play_transcript(engine, "f5d6c5f4e7f6g5e6e3"));
    assert_false(outflank_resign(engine, OUTFLANK_WHITE));
    assert_string_equal(outflank_result(engine).text, "B+64");
}

static void a_copy_is_a_game_of_its_own(void **state)
{
    Outflank *const engine = *state;
    Outflank *const other = outflank_create();
    assert_true(outflank_load_text(other, COLLECTION));
    assert_true(outflank_copy_game(engine, other));
    assert_string_equal(outflank_write(engine, "sgf"), outflank_write(other, "sgf"));
    outflank_destroy(other);
    assert_string_equal(outflank_comment(engine, 2), "Tiger");
    assert_true(outflank_undo(engine, 3));
}

static void any_first_move_of_either_start_can_be_turned_to_f5(void **state)
{
    static const char *const GAMES[] = {"f5d6c3", "e6f4c3", "d3c5f6", "c4e3f6", "f4d3c6"};
    Outflank *const engine = *state;
    assert_false(outflank_orient(engine, 37));
    for (size_t i = 0; i < sizeof GAMES / sizeof GAMES[0]; i++) {
        assert_true(outflank_load_text(engine, GAMES[i]));
        assert_true(outflank_set_comment(engine, 2, "Tiger"));
        assert_false(outflank_orient(engine, 0));
        assert_true(outflank_orient(engine, 37));
        assert_false(outflank_is_mirrored(engine));
        expect_in_sgf(engine, "RU[standard]\n;B[fe];W[df];B[cc]C[Tiger])");
    }
}

static void restored_clocks_go_on_and_go_back(void **state)
{
    Outflank *const engine = *state;
    assert_false(outflank_restore_clocks(engine));
    assert_true(outflank_load_text(engine, TIMED));
    assert_true(isinf(outflank_time_left(engine, OUTFLANK_BLACK)));
    assert_true(outflank_restore_clocks(engine));
    play(engine, "d3", 12);
    expect_in_sgf(engine, "TM[300]OT[2 fischer]");
    expect_in_sgf(engine, ";B[cc]BL[270];W[dc]WL[270])");
    assert_true(outflank_undo(engine, 3));
    assert_true(outflank_time_left(engine, OUTFLANK_BLACK) == 290.5);
    assert_true(outflank_time_left(engine, OUTFLANK_WHITE) == 300);
}

static void a_new_time_control_is_saved_once_a_move_is_made_under_it(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_set_time_control(
        engine, (OutflankTimeControl){.timing = OUTFLANK_INCREMENT, .main_s = 60}));
    assert_true(outflank_load_text(engine, TIMED));
    expect_in_sgf(engine, "TM[300]");
    play(engine, "d3", 12);
    expect_in_sgf(engine, "TM[60]\n;B[fe];W[df];B[cc];W[dc]WL[48])");
    assert_true(outflank_undo(engine, 1));
    expect_in_sgf(engine, "TM[300]");
    expect_in_sgf(engine, ";B[cc]BL[270])");
}

static void a_clock_gives_its_count_and_takes_all_of_gtps_range(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_set_time_control(
        engine, (OutflankTimeControl){OUTFLANK_CANADIAN, .extra_s = INT32_MAX, .count = 5}));
    play(engine, "f5", 1);
    assert_int_equal(outflank_time_count(engine, OUTFLANK_BLACK), 4);
    assert_int_equal(outflank_time_count(engine, OUTFLANK_WHITE), 5);
    assert_true(outflank_set_time_left(engine, OUTFLANK_WHITE, INT32_MAX, 0));
    assert_false(outflank_set_time_left(engine, OUTFLANK_WHITE, INT32_MAX + 1.0, 0));
}

static void caps_hold_the_reserve_and_each_move(void **state)
{
    Outflank *const engine = *state;
    assert_false(outflank_set_time_control(
        engine, (OutflankTimeControl){OUTFLANK_INCREMENT, 60, 10, 0, 50, 0}));
    assert_false(outflank_set_time_control(
        engine, (OutflankTimeControl){OUTFLANK_INCREMENT, 60, 10, 0, 0, NAN}));
    assert_true(outflank_set_time_control(
        engine, (OutflankTimeControl){OUTFLANK_INCREMENT, 60, 10, 0, 65, 20}));
    play(engine, "f5", 1);
    play(engine, "d6", 20);
    assert_true(outflank_time_left(engine, OUTFLANK_BLACK) == 65);
    assert_true(outflank_time_left(engine, OUTFLANK_WHITE) == 50);
    play(engine, "c3", 21);
    assert_string_equal(outflank_result(engine).text, "W+Time");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_bad_game_is_reported_and_the_reading_goes_on),
        TEST(a_game_is_found_by_its_number),
        TEST(comments_and_the_result_hold_while_the_game_follows_its_file),
        TEST(what_is_set_is_written),
        TEST(a_game_tells_its_players_rules_and_mark),
        TEST(playing_on_withdraws_a_resignation),
        TEST(a_copy_is_a_game_of_its_own),
        TEST(any_first_move_of_either_start_can_be_turned_to_f5),
        TEST(restored_clocks_go_on_and_go_back),
        TEST(a_new_time_control_is_saved_once_a_move_is_made_under_it),
        TEST(a_clock_gives_its_count_and_takes_all_of_gtps_range),
        TEST(caps_hold_the_reserve_and_each_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
