/* `outflank puzzles`. The puzzles themselves are checked in engine/test_practice.c. */
#include "cli/run.h"
#include "cli/scratch.h"

/* Only A7 wins, though it does not look best. */
#define PUZZLE "XXXXXX-O-XOXXXOO-OXOXOOOOOOOOOOOXOXOOXOOOOXOOOOO-XOXXO-XXOOOOOO- X"
#define SCORES "; A7:+14; H8:+0; G7:-2; A3:-10;"

static int set_up(void **state)
{
    static Run run;
    scratch_enter(BUILD_DIR "/tests/puzzles-scratch");
    run = (Run){0};
    *state = &run;
    return 0;
}

static int tear_down(void **state)
{
    run_release(*state);
    return 0;
}

static int count_lines(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '\n';
    }
    return count;
}

static void a_seed_gives_the_same_puzzles_on_any_threads(void **state)
{
    Run *const run = *state;
    Run other = {0};
    RUN(run, "", "puzzles", "--empties=9-10", "--count=6", "--seed=1", "--threads=1");
    assert_int_equal(run->status, STATUS_DONE);
    assert_int_equal(count_lines(run->out), 6);
    RUN(&other, "", "puzzles", "--empties=9-10", "--count=6", "--seed=1", "--threads=3",
        "--hash=1");
    assert_string_equal(other.out, run->out);
    RUN(&other, "", "puzzles", "--empties=9-10", "--count=6", "--seed=2");
    assert_string_not_equal(other.out, run->out);
    RUN(&other, run->out, "solve", "-", "--moves=all");
    assert_int_equal(other.status, STATUS_DONE);
    run_release(&other);
}

static void write_games(void)
{
    scratch_write("club.ggf", "(;GM[Othello]PB[Ann]PW[Bob]TY[8]BO[8 " PUZZLE "]B[a7];)\n"
                              "(;GM[Othello]PB[Bob]PW[Ann]TY[8]BO[8 " PUZZLE "]B[h8];)\n");
}

static void games_give_each_puzzle_once_and_a_player_only_their_mistakes(void **state)
{
    Run *const run = *state;
    write_games();
    RUN(run, "", "puzzles", "club.ggf", "--empties=6");
    assert_int_equal(run->status, STATUS_DONE);
    assert_string_equal(run->out, PUZZLE SCORES " % move 1 of game 1 was A7\n");
    RUN(run, "", "puzzles", "club.ggf", "--empties=6", "--player=bob", "--json");
    assert_int_equal(count_lines(run->out), 1);
    expect_part(expect_part(run->out, "\"game\":2,\"black\":\"Bob\""),
                "\"played\":\"h8\",\"missed\":true}");
    RUN(run, "", "puzzles", "club.ggf", "--empties=6", "--player=ann");
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    expect_part(run->err, "no puzzle that the player got wrong");
}

static void a_bad_game_or_file_is_reported_and_the_rest_go_on(void **state)
{
    Run *const run = *state;
    scratch_write("bad.txt", "f5f5\n");
    RUN(run, "", "puzzles", "absent.pgn", "bad.txt", PUZZLE);
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    expect_part(expect_part(run->err, "absent.pgn"), "bad.txt");
    assert_string_equal(run->out, PUZZLE SCORES "\n");
}

static void a_request_that_cannot_be_met_names_its_cause(void **state)
{
    static const struct {
        const char *words[3];
        ExitStatus status;
        const char *message;
    } CASES[] = {
        {{"--empties=14-10"}, STATUS_WRONG_USAGE, "14-10 is backwards"},
        {{"--empties=1"}, STATUS_WRONG_USAGE, "from 2 to 30"},
        {{"--player=Ann"}, STATUS_WRONG_USAGE, "--player needs a file of games"},
        {{"club.ggf", "--player=Cy"}, STATUS_BAD_INPUT, "no game has a player named"},
        {{"club.ggf", "--empties=6", "--count=2"}, STATUS_BAD_INPUT, "only 1 of the 2 puzzles"},
        {{"--size=4", "--empties=12"}, STATUS_BAD_INPUT, "starts with 12 empty squares"},
        {{"--size=4", "--count=1000", "--seed=1"}, STATUS_BAD_INPUT, "this board gave only"},
    };
    Run *const run = *state;
    write_games();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        RUN(run, "", "puzzles", CASES[i].words[0], CASES[i].words[1], CASES[i].words[2]);
        assert_int_equal(run->status, CASES[i].status);
        expect_part(run->err, CASES[i].message);
    }
}

static void a_random_ending_is_a_puzzle_where_the_games_have_one(void **state)
{
    Run *const run = *state;
    FILE *const file = fopen("endings.obf", "wb");
    for (int i = 0; i < 30; i++) {
        /* In the others White is to move, and wins in several ways. */
        fputs(i == 17 ? PUZZLE "\n"
                      : "OOOOOO-O-OOOOOOO-XOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO-XOOOX-OOOOOOOO- O\n",
              file);
    }
    fclose(file);
    RUN(run, "", "play", "--from=endings.obf", "--game=random", "--empties=6", "--seed=1");
    expect_part(run->out, "Game 18\n");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_seed_gives_the_same_puzzles_on_any_threads),
        TEST(games_give_each_puzzle_once_and_a_player_only_their_mistakes),
        TEST(a_bad_game_or_file_is_reported_and_the_rest_go_on),
        TEST(a_request_that_cannot_be_met_names_its_cause),
        TEST(a_random_ending_is_a_puzzle_where_the_games_have_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
