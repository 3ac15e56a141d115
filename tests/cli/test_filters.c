/* test_filters.c - the flags that choose games, which every subcommand takes alike. */
#include <string.h>

#include "cli/run.h"
#include "cli/scratch.h"
#include "testing.h"

static const char CLUB[] = "black,white,year,event,moves\n"
                           "Ann Berg,Cy,2019,Paris Open,f5\n"
                           "Cy,Bob van den Berg,2021-05-04,Open de Lyon,d3\n"
                           "BERG Ann,Bob van den Berg,2024,Paris Cup,c4\n"
                           "Ann,Cy,,,e6\n";

static void each_filter_picks_its_games(void **state)
{
    (void)state;
    static const char *const CASES[][3] = {
        {"--game=1", "--game=3", "f5\nc4\n"},
        {"--game=4,1-2", "--size=8", "f5\nd3\ne6\n"},
        {"--game=3-", "--game=2-9", "d3\nc4\ne6\n"},
        {"--year=2019-2021", "--size=8", "f5\nd3\n"},
        {"--year=2019", "--year=2024", "f5\nc4\n"},
        {"--event=open", "--game=2-4", "d3\n"},
        {"--player=ann berg", "--against=bob", "c4\n"},
        {"--against=cy", "--event=paris", "f5\n"},
        {"--player=cy", "--as=black", "d3\n"},
        {"--player==ann", "--size=8", "e6\n"},
    };
    Run run = {0};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        RUN(&run, CLUB, "convert", "-", "--to=transcript", CASES[i][0], CASES[i][1]);
        assert_string_equal(run.err, "");
        assert_string_equal(run.out, CASES[i][2]);
        assert_int_equal(run.status, STATUS_DONE);
    }
    run_release(&run);
}

static void every_subcommand_names_what_is_wrong(void **state)
{
    (void)state;
    static const struct {
        const char *flags[2];
        ExitStatus status;
        const char *message;
    } CASES[] = {
        {{"--game=5-3", "--size=8"}, STATUS_WRONG_USAGE, "--game 5-3 runs backwards: write 3-5"},
        {{"--year=2019,", "--size=8"}, STATUS_WRONG_USAGE, "--year must be a number"},
        {{"--player=Ann", "--player=Cy"}, STATUS_WRONG_USAGE, "--player may be given only once"},
        {{"--game=9", "--size=8"}, STATUS_BAD_INPUT, "there is no game 9: the last is game 4"},
        {{"--year=2030", "--player=Cy"}, STATUS_BAD_INPUT, "no game is dated 2030"},
        {{"--event=Rome", "--size=8"}, STATUS_BAD_INPUT, "no game has an event named \"Rome\""},
        {{"--player=Cy", "--against=Di"}, STATUS_BAD_INPUT, "against a player named \"Di\""},
        {{"--player=Bob", "--as=black"}, STATUS_BAD_INPUT, "that player never has black"},
        {{"--player=Cy", "--year=2024"}, STATUS_BAD_INPUT, "at once: year 2024, player Cy"},
    };
    static const char *const COMMANDS[][3] = {{"convert", "club.csv", "--to=sgf"},
                                              {"review", "club.csv", "--depth=1"},
                                              {"opening", "f5", "--games=club.csv"},
                                              {"play", "--from=club.csv", "--depth=1"}};
    scratch_enter(BUILD_DIR "/tests/filters-scratch");
    scratch_write("club.csv", CLUB);
    Run run = {0};
    for (size_t c = 0; c < COUNT_OF(COMMANDS); c++) {
        for (size_t i = 0; i < COUNT_OF(CASES); i++) {
            RUN(&run, "", COMMANDS[c][0], COMMANDS[c][1], COMMANDS[c][2], CASES[i].flags[0],
                CASES[i].flags[1]);
            expect_part(run.err, CASES[i].message);
            assert_int_equal(run.status, CASES[i].status);
        }
    }
    RUN(&run, "", "play", "--from=club.csv", "--game=1", "--game=2");
    expect_part(run.err, "--game names several games");
    RUN(&run, "", "play", "--from=club.csv", "--black=human", "--white=human", "--game=random",
        "--game=2-3", "--year=2024");
    expect_part(run.out, "Game 3: BERG Ann");
    run_release(&run);
}

static void a_name_that_fits_two_players_is_pointed_out(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, CLUB, "review", "-", "--player=Berg", "--depth=1", "--hash=1");
    expect_part(run.err, "--player \"Berg\" fits several players");
    expect_part(run.out, "\nAnn Berg and Bob van den Berg: 4 games");
    RUN(&run, CLUB, "convert", "-", "--player=Ann", "--to=transcript");
    expect_part(run.err, ": Ann Berg and Ann.");
    run_release(&run);
}

static void squares_that_make_a_game_are_one_operand(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "", "convert", "f5", "d6", "C3", "--to=transcript");
    assert_string_equal(run.out, "f5d6c3\n");
    RUN(&run, "", "convert", "f5", "d3", "--to=transcript");
    assert_string_equal(run.out, "f5\nd3\n");
    RUN(&run, "", "opening", "f5", "d6", "c4", "g5");
    expect_part(run.out, "No-Cat.");
    run_release(&run);
}

static void names_and_squares_may_be_typed_loosely(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "ｃ６\n", "play", "--opening=no cat", "--black=human", "--white=human");
    expect_part(expect_part(run.out, "No-Cat: f5d6c4g5\n"), "White to move");
    assert_null(strstr(run.out, "Sorry"));
    RUN(&run, "", "help");
    expect_part(run.out, "Subcommands");
    RUN(&run, "", "help", "convert");
    expect_part(run.out, "Usage: outflank convert");
    run_release(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_filter_picks_its_games),
        cmocka_unit_test(every_subcommand_names_what_is_wrong),
        cmocka_unit_test(a_name_that_fits_two_players_is_pointed_out),
        cmocka_unit_test(squares_that_make_a_game_are_one_operand),
        cmocka_unit_test(names_and_squares_may_be_typed_loosely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
