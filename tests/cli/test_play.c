#include "testing.h"

#include <unistd.h>

#include "cli/run.h"

static void the_board_is_plain_on_a_pipe_and_shows_the_state(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "b1\n", "play", "--size", "4", "--white", "human", "--handicap", "1");
    assert_int_equal(run.status, STATUS_DONE);
    expect_part(run.out, "Black plays B1\n"
                         "\n"
                         "    A  B  C  D\n"
                         " 1  X (X) *  .  1\n"
                         " 2  .  X  X  .  2\n"
                         " 3  *  X  O  .  3\n"
                         " 4  .  .  .  .  4\n"
                         "X Black 5   O White 1\n"
                         "White to move (C1 A3):\n"
                         "The game was left unfinished\n"
                         "Transcript: b1\n");
    RUN(&run, "", "play", "--size", "4", "--rules", "simple", "--time", "1:05.5+2");
    expect_part(expect_part(expect_part(run.out, "\n 4 "), "\n 1 "),
                "X Black 2 [1:05.5]   O White 2 [1:05.5]");
    run_release(&run);
}

static void two_people_play_to_the_end_despite_mistakes(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "undo\nz9\nd4\na1\npass\nhelp\n\nE6\r\nf 4\ne3\nf6\ng5\nd6\ne7\nf5\nc5", "play",
        "--white", "human");
    const char *rest = expect_part(run.out, "There is no move to take back");
    rest = expect_part(rest, "'z9' is not a square from A1 to H8");
    rest = expect_part(rest, "D4 is taken");
    rest = expect_part(rest, "A1 flips nothing");
    rest = expect_part(rest, "may not pass");
    rest = expect_part(rest, "  resign ");
    assert_string_equal(expect_part(rest, "Black wins 13-0 (official score 64-0)\n"),
                        "Transcript: e6f4e3f6g5d6e7f5c5\n");
    run_release(&run);
}

static void a_pass_is_announced_and_undone_with_its_move(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "f5\nf6\nd3\ng5\nh5\nh4\nf7\nh6\nundo\nresign\n", "play", "--white", "human");
    const char *const rest = expect_part(run.out, "Black has no move and passes\n");
    expect_part(expect_part(rest, "White takes back H6"),
                "Black wins by resignation\nTranscript: f5f6d3g5h5h4f7\n");
    run_release(&run);
}

static void undo_takes_back_the_engines_answer_too(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "f5\nhint\nundo\nquit\nf5\n", "play", "--depth", "2", "--ponder", "on");
    const char *const rest = expect_part(expect_part(run.out, "White plays "), "Hint: ");
    expect_part(rest, "left unfinished\nTranscript: \n");
    run_release(&run);
}

static void redo_plays_again_what_undo_took_until_a_new_move(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "redo\nundo\nundo\nredo\nredo\nredo\n", "play", "--from=f5d6c3d3");
    const char *rest = expect_part(run.out, "There is no move to play again");
    rest = expect_part(expect_part(rest, "Black plays F5\nWhite plays D6\n"), "Black plays C3\n");
    expect_part(expect_part(rest, "There is no move to play again"), "Transcript: f5d6c3d3\n");
    RUN(&run, "undo\nundo\nf6\nredo\nnew\nc4\n", "play", "--from=f5d6c3", "--white=human");
    rest =
        expect_part(expect_part(run.out, "There is no move to play again"), "Transcript: f5f6\n");
    expect_part(rest, "Transcript: c4\n");
    run_release(&run);
}

static void help_and_the_score_follow_the_rules_of_the_game(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "help\n", "play", "--from=(;GM[2]SZ[6]RU[anti])", "--time=100");
    expect_part(expect_part(expect_part(run.out, "on 6x6:"), "fewer discs wins"), "out of time");
    RUN(&run, "help\n", "play", "--rules=simple");
    expect_part(run.out, "but not diagonals");
    RUN(&run, "", "play", "--from=e6f4e3f6g5d6e7f5c5", "--rules=anti");
    expect_part(run.out, "White wins 0-13 (official score 0-64)\n");
    RUN(&run, "", "play", "--from=e6f4e3f6g5d6e7f5c5", "--scoring=discs");
    expect_part(run.out, "Black wins 13-0\n");
    run_release(&run);
}

static void a_game_is_taken_up_at_any_move_or_undone_into(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "", "play", "--from=f5d6c3d3c4", "--move=4");
    expect_part(expect_part(run.out, "White to move ("), "Transcript: f5d6c3\n");
    RUN(&run, "", "play", "--from=f5f6d3g5h5h4f7h6e7", "--move=9"); /* Black must pass first. */
    expect_part(expect_part(run.out, "White to move ("), "Transcript: f5f6d3g5h5h4f7h6\n");
    RUN(&run, "undo\n", "play", "--from=e6f4e3f6g5d6e7f5c5");
    const char *const rest = expect_part(run.out, "Black takes back C5\n");
    expect_part(expect_part(rest, "Black to move ("), "Transcript: e6f4e3f6g5d6e7f5\n");
    run_release(&run);
}

static void a_person_changes_sides_or_asks_for_one_move(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "swap\ngo\n", "play", "--depth=1");
    const char *rest = expect_part(expect_part(run.out, "You now have White\n"), "Black plays ");
    rest = expect_part(expect_part(rest, "White to move ("), "White plays ");
    expect_part(expect_part(rest, "Black plays "), "White to move (");
    RUN(&run, "swap\ngo\n", "play", "--depth=1", "--white=human");
    rest = expect_part(expect_part(run.out, "People have both sides"), "Black plays ");
    expect_part(rest, "White to move (");
    run_release(&run);
}

static void two_engines_need_no_input(void **state)
{
    (void)state;
    Run run = {0};
    RUN(&run, "", "play", "--black", "engine", "--size", "4", "--depth", "12");
    expect_part(run.out, "White wins 11-3 (official score 13-3)\n");
    run_release(&run);
}

static void a_silent_person_loses_on_time(void **state)
{
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    FILE *const in = fdopen(ends[0], "r");
    Run run = {0};
    run_on_stream(&run, in, (const char *const[]){"play", "--time", "0.02", NULL});
    expect_part(run.out, "X Black 2 [0:00.0]   O White 2 [0:00.0]\nWhite wins on time\n");
    run_release(&run);
    (void)fclose(in);
    close(ends[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_is_plain_on_a_pipe_and_shows_the_state),
        cmocka_unit_test(two_people_play_to_the_end_despite_mistakes),
        cmocka_unit_test(a_pass_is_announced_and_undone_with_its_move),
        cmocka_unit_test(undo_takes_back_the_engines_answer_too),
        cmocka_unit_test(redo_plays_again_what_undo_took_until_a_new_move),
        cmocka_unit_test(help_and_the_score_follow_the_rules_of_the_game),
        cmocka_unit_test(a_game_is_taken_up_at_any_move_or_undone_into),
        cmocka_unit_test(a_person_changes_sides_or_asks_for_one_move),
        cmocka_unit_test(two_engines_need_no_input),
        cmocka_unit_test(a_silent_person_loses_on_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
