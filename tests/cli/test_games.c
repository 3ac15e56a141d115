/* test_games.c - convert, review, and loading and saving, as a user meets them. */
#include "cli/run.h"
#include "cli/scratch.h"
#include "record/fixtures.h"

static const char SAMPLE_SGF[] = SOURCE_DIR "/tests/record/samples/game.sgf";
static const char SAMPLE_WTHOR[] = SOURCE_DIR "/tests/record/samples/game.wtb";
static const char TWO_GAMES[] = "[Black \"First side\"]\nf5 d6 *\n[White \"Second side\"]\nc4 *\n";

static void start_in_an_empty_folder(void)
{
    scratch_enter(BUILD_DIR "/tests/games-scratch");
}

static void convert_goes_on_past_bad_games_and_files(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "f5a1\nc4\n", "convert", "F5 D6", "f5.sgf", "-", SAMPLE_SGF, "--to", "transcript");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    assert_string_equal(run.out, "f5d6\nc4\n" SAMPLE_MOVES "\n");
    expect_part(run.err, "cannot open f5.sgf");
    expect_part(run.err, "standard input: game 1 (line 1): move 2: a1 flips nothing");

    RUN(&run, "", "convert", SAMPLE_WTHOR, "--to=obf", "--empties=10");
    assert_int_equal(run.status, STATUS_DONE);
    assert_string_equal(run.out, SAMPLE_POSITION ";\n");
    RUN(&run, "", "convert", "f5", "--to", "wtb");
    assert_int_equal(run.status, STATUS_WRONG_USAGE);
    run_release(&run);
}

static void convert_picks_games_and_turns_them(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, TWO_GAMES, "convert", "-", "--to=transcript", "--game=2");
    assert_string_equal(run.out, "c4\n");
    RUN(&run, TWO_GAMES, "convert", "-", "--to=transcript", "--player=SIDE first", "--orient=d3");
    assert_string_equal(run.out, "d3c5\n");
    RUN(&run, TWO_GAMES, "convert", "-", "f4d3", "--to=transcript", "--orient=F5");
    assert_string_equal(run.out, "f5d6\nf5\nf5d6\n");
    assert_int_equal(run.status, STATUS_DONE);

    RUN(&run, TWO_GAMES, "convert", "-", "--to=sgf", "--game=3");
    expect_part(run.err, "there is no game 3: the last is game 2");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    RUN(&run, TWO_GAMES, "convert", "-", "--to=sgf", "--player=Sec");
    expect_part(run.err, "no game has a player named \"Sec\"");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    RUN(&run, "", "convert", "f5", "--to=sgf", "--orient=g6");
    expect_part(run.err, "game 1 (line 1): cannot orient: no symmetry takes F5 to G6");
    RUN(&run, "", "convert", "f5", "--to=sgf", "--orient=a1");
    assert_int_equal(run.status, STATUS_WRONG_USAGE);
    RUN(&run, "", "convert", "f5", "--to=sgf", "--game=0");
    assert_int_equal(run.status, STATUS_WRONG_USAGE);
    run_release(&run);
}

static void wthor_names_come_from_the_files_beside_it(void **state)
{
    (void)state;
    /* One game: tournament 0, Black 1, and a White who is not in the list. */
    const uint8_t games[16 + 68] = {20, [4] = 1, [16 + 2] = 1, 0, 9, [16 + 8] = 56};
    const uint8_t players[16 + 2 * 20] = {20, [8] = 2, [16 + 20] = 'N', 'o', 'i', 'r'};
    const uint8_t events[16 + 26] = {20, [8] = 1, [16] = 0xC9, 't', 0xE9};
    start_in_an_empty_folder();
    scratch_write_bytes("year.wtb", games, sizeof games);
    scratch_write_bytes("WTH.JOU", players, sizeof players);
    scratch_write_bytes("wthor.trn", events, sizeof events);
    Run run = {0};
    RUN(&run, "", "convert", "year.wtb", "WTH.JOU", "--to", "sgf");
    expect_part(run.out, "PB[Noir]EV[\xC3\x89t\xC3\xA9]");
    expect_part(run.err, "holds names, not games");
    run_release(&run);
}

static void review_picks_games_by_number_or_player(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, TWO_GAMES, "review", "-", "--depth=2", "--hash=1", "--json", "--player", "SECOND");
    assert_int_equal(run.status, STATUS_DONE);
    assert_null(strstr(run.out, "\"game\":1"));
    expect_part(expect_part(run.out, "\"game\":2,\"ply\":1,\"colour\":\"black\",\"played\":\"c4\""),
                "\"type\":\"summary\"");
    RUN(&run, TWO_GAMES, "review", "-", "--depth=2", "--hash=1", "--game=1");
    expect_part(run.out, "Game 1: First side (Black) against White, unfinished\n");
    assert_null(strstr(run.out, "Game 2"));
    RUN(&run, TWO_GAMES, "review", "-", "--player", "Sec");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    run_release(&run);
}

static void a_loaded_game_keeps_its_names_until_another_starts(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run,
        "load \"" SOURCE_DIR "/tests/record/samples/game.sgf\" move 2\nplay w f6\n"
        "load missing.sgf\nprintsgf\nclear_board\nprintsgf\n",
        "--hash=1");
    const char *rest = expect_part(run.out, "? cannot load file: cannot open missing.sgf");
    rest = expect_part(rest, "PB[Black side]PW[White side]DT[2026-01-31]TM[300]\n"
                             ";B[fe]BL[298.5]C[The usual start [f5\\].];W[ff])\n\n");
    expect_part(rest, "RU[standard])\n\n");
    run_release(&run);
}

static void rules_and_handicaps_survive_a_file(void **state)
{
    (void)state;
    start_in_an_empty_folder();
    Run run = {0};
    RUN(&run, "set rules anti\nboardsize 4\nhandicap 1\nplay w c1\nsave a.ggf\nsave a.pgn\n",
        "--hash=1");
    expect_part(run.out, "? cannot save file: PGN holds only");
    RUN(&run, "load a.ggf\nprintsgf\nclear_board\nprintsgf\n", "--hash=1");
    expect_part(expect_part(run.out, "SZ[4]RU[anti]\nAB[aa][cb][bc]AW[bb][cc]PL[W]\n;W[ca])"),
                "SZ[8]RU[standard]");
    assert_int_equal(scratch_count(false), 1);
    run_release(&run);
}

static void play_goes_on_from_a_game_and_saves_it(void **state)
{
    (void)state;
    start_in_an_empty_folder();
    Run run = {0};
    RUN(&run, "c3\nquit\n", "play", "--white=human", "--from", "f5d6", "--save", "a.pgn");
    RUN(&run, "d3\n", "play", "--white=human", "--from", "a.pgn", "--save", "a.pgn");
    assert_int_equal(run.status, STATUS_DONE);
    RUN(&run, "", "convert", "a.pgn", "--to", "transcript");
    assert_string_equal(run.out, "f5d6c3d3\n");
    RUN(&run, "f5\n", "play", "--save", "missing/a.sgf");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    assert_string_equal(run.out, "");
    run_release(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(convert_goes_on_past_bad_games_and_files),
        cmocka_unit_test(convert_picks_games_and_turns_them),
        cmocka_unit_test(wthor_names_come_from_the_files_beside_it),
        cmocka_unit_test(review_picks_games_by_number_or_player),
        cmocka_unit_test(a_loaded_game_keeps_its_names_until_another_starts),
        cmocka_unit_test(rules_and_handicaps_survive_a_file),
        cmocka_unit_test(play_goes_on_from_a_game_and_saves_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
