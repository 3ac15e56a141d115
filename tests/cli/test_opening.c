/* `outflank opening` with names, folders and lists of games, and the same over GTP. */
#include "testing.h"

#include <string.h>

#include "base/text.h"
#include "cli/run.h"
#include "cli/scratch.h"

static Run run;

static int set_up(void **state)
{
    (void)state;
    scratch_enter(BUILD_DIR "/tests/opening-scratch");
    scratch_write("a.pgn", "[Black \"Ann Lee\"]\n[White \"高梨\"]\n[Date \"2021.05.01\"]\n"
                           "[Event \"Club\"]\n[Result \"40-24\"]\n\n1. f5 d6 2. c3 d3 3. c4 f4\n\n"
                           "[Black \"Bob Lee\"]\n[White \"Ann Lee\"]\n[Date \"2024.05.01\"]\n\n"
                           "1. d3 c5 2. f6 *\n");
    scratch_write("b.txt", "f5d6\nf5f6\n");
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    run_release(&run);
    return 0;
}

static void an_opening_may_be_named(void **state)
{
    (void)state;
    RUN(&run, "", "opening", "tiger", "--hash=1");
    expect_part(run.out, "f5d6c3d3c4: Tiger. White to move.");
    RUN(&run, "", "opening", "Parallel", "Opening", "--hash=1");
    expect_part(run.out, "f5f4: Parallel Opening.");
    RUN(&run, "", "opening", "Unicorn");
    expect_part(run.err, "unknown opening: Unicorn; and no file is named Unicorn");
    RUN(&run, "", "opening", "tiger.sgf");
    expect_part(run.err, "cannot open tiger.sgf");
    RUN(&run, "", "opening", "a.pgn", "b.txt");
    assert_int_equal(run.status, STATUS_WRONG_USAGE);
}

static void games_takes_a_folder_or_all_the_files_that_follow(void **state)
{
    (void)state;
    static const char *const WAYS[][6] = {{"opening", "f5d6", "--games", "."},
                                          {"opening", "--games", "a.pgn", "b.txt", "f5d6"},
                                          {"opening", "--games", "a.pgn", "--", "b.txt"},
                                          {"opening", "--games=a.pgn", "b.txt"}};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        run_on_text(&run, "", WAYS[i]);
        assert_int_equal(run.status, STATUS_DONE);
        expect_part(expect_part(run.out, "Perpendicular Opening. Black"),
                    "       2      1      0      0   100%");
    }
    RUN(&run, "", "opening", "--games", "a.pgn", "b.txt", "--json");
    expect_part(run.out, "\"total\":4}");
    RUN(&run, "", "opening", "--games", "missing.pgn", "b.txt", "--json");
    assert_int_equal(run.status, STATUS_BAD_INPUT);
    expect_part(expect_part(run.out, "cannot open missing.pgn"), "\"total\":2}");
}

static void the_games_are_listed_newest_first(void **state)
{
    (void)state;
    RUN(&run, "", "opening", "f5d6", "--list-games", "--games", "a.pgn", "b.txt");
    assert_string_equal(run.out,
                        "Perpendicular Opening. Black to move.\n"
                        "3 games reached this position.\n\n"
                        "Date        Black    White    Result  Move  Event  Game\n"
                        "2024.05.01  Bob Lee  Ann Lee  ?       c3    -      a.pgn --game 2\n"
                        "2021.05.01  Ann Lee  高梨     B+16    c3    Club   a.pgn --game 1\n"
                        "-           -        -        ?       -     -      b.txt --game 1\n");
    RUN(&run, "", "opening", "f5f4", "--list-games", "--games=.");
    expect_part(run.out, "No game reached this position.\n");
    RUN(&run, "", "opening", "--list-games");
    expect_part(run.err, "--list-games needs --games");
    RUN(&run, "", "opening", "--list-games", "--games=.", "--depth=3");
    expect_part(run.err, "--list-games makes no use of --depth");
}

static void large_boards_have_a_column_i(void **state)
{
    (void)state;
    RUN(&run, "", "opening", "e4d4g6g7g8h8i8", "--size=10", "--games=e4d4g6g7g8h8i8i9", "--json");
    expect_part(run.out, "\"total\":1}\n{\"type\":\"reply\",\"move\":\"i9\"");
}

static void gtp_gives_the_same_objects(void **state)
{
    (void)state;
    Run gtp = {0};
    RUN(&gtp,
        "play_moves f5d6c3d3c4\nexplore player ann year 2021\n"
        "undo 3\nexplore_games player \"Ann Lee\"\n",
        "--games=.", "--book=none", "--hash=1");
    RUN(&run, "", "opening", "Tiger", "--games=.", "--player=ann", "--year=2021", "--book=none",
        "--hash=1", "--json");
    assert_null(strstr(run.out, "null"));
    expect_part(gtp.out, run.out);
    RUN(&run, "", "opening", "f5d6", "--games=.", "--player=Ann Lee", "--list-games", "--json");
    expect_part(run.out, "\"game\":1");
    expect_part(gtp.out, run.out);
    run_release(&gtp);
}

static void gtp_pages_through_lists_and_names_faults(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"explore_games 1 skip 1\n", "= {\"type\":\"game\",\"file\":\"./a.pgn\",\"game\":1,"},
        {"explore_games 1 skip 3\n", "\"move\":\"f5\",\"move_number\":1}\n\n"},
        {"explore player lee\n", "\"filter\":\"player\",\"names\":\"Bob Lee and Ann Lee\"}\n\n"},
        {"set book none\nexplore search off\n", "\"score\":null"},
        {"explore year 2024-2019\n", "? syntax error: year "},
        {"explore player Ann Lee\n", "? syntax error: 'Lee' has no value"},
        {"explore as black\n", "? syntax error: as needs player"},
        {"explore_games 0\n", "? syntax error"},
        {"explore_games year 1999\n", "? no game is dated 1999"},
        {"set games none\nexplore_games\n", "? no games"},
        {"load_games missing.pgn\nget games\n", "? cannot load games: cannot open missing.pgn"},
        {"games_in a.pgn as white player ann\n",
         "= {\"type\":\"game\",\"file\":\"a.pgn\",\"game\":2,"},
        {"games_in bad.dat\n", "\"game\":1}\n{\"type\":\"game\",\"file\":\"bad.dat\",\"game\":2,"},
        {"games_in bad.dat game 3\n", "? no game has the number 3"},
        {"games_in empty.dat\n", "? empty.dat: no game found"},
        {"games_in a.pgn player Cy\n", "? no game has a player named \"Cy\""},
        {"games_in missing.pgn\n", "? cannot open missing.pgn"},
        {"load_games many.dat\n", "= \n{\"type\":\"progress\",\"files\":1,\"games\":1000,"},
        {"games_in many.dat\n", "\"game\":1500,"},
    };
    Text many = {0};
    for (int32_t i = 0; i < 1500; i++) {
        text_append(&many, "f5d6\n");
    }
    scratch_write("many.dat", text_string(&many));
    text_release(&many);
    scratch_write("empty.dat", "");
    scratch_write("bad.dat", "f5a1\nf5d6\n");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        RUN(&run, CASES[i][0], "--games=.", "--hash=1");
        expect_part(run.out, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_opening_may_be_named),
        cmocka_unit_test(games_takes_a_folder_or_all_the_files_that_follow),
        cmocka_unit_test(the_games_are_listed_newest_first),
        cmocka_unit_test(large_boards_have_a_column_i),
        cmocka_unit_test(gtp_gives_the_same_objects),
        cmocka_unit_test(gtp_pages_through_lists_and_names_faults),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
