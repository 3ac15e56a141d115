/* Endings from a file, and the coach, through a pipe. */
#include "cli/run.h"
#include "cli/scratch.h"

/* With five squares left White wins by 14 with F1 and by 8 with E2, and draws with B6. */
#define OPENING "b3d2e3b4d5a3c1c5a4a5c2e4c6f3f4e5f2e6d6f6b5d1b1a1f5b2a2"
static const char GAME[] = OPENING "f1a6e2e1b6";

#define COACH(run, input, ...) RUN(run, input, "play", "--coach", "--hash=1", __VA_ARGS__)

static int set_up(void **state)
{
    static Run run;
    scratch_enter(BUILD_DIR "/tests/practice-scratch");
    run = (Run){0};
    *state = &run;
    return 0;
}

static int tear_down(void **state)
{
    run_release(*state);
    return 0;
}

static void a_hint_writes_every_score_on_the_board(void **state)
{
    Run *const run = *state;
    RUN(run, "hint\n", "play", "--from", GAME, "--empties=5", "--depth=1");
    expect_part(run->out, "White to move (F1 E2 B6):\n"
                          "\n"
                          "     A   B   C   D   E   F\n"
                          " 1   O   O   O   O   .  +14 1\n"
                          " 2  (X)  O   O   O  +8   X  2\n"
                          " 3   O   X   O   X   X   X  3\n"
                          " 4   O   O   X   O   X   X  4\n"
                          " 5   O   X   X   X   X   X  5\n"
                          " 6   .   0   X   X   O   O  6\n"
                          "White's final margin after each move, with perfect play\n"
                          "Hint: F1 (+14), E2 (+8), B6 (+0)\n");
    assert_null(strstr(run->out, "Coach"));
}

static void the_coach_prices_each_move_and_adds_up_those_that_stand(void **state)
{
    Run *const run = *state;
    COACH(run, "undo\nb6\ny\ne2\nn\nresign\n", "--from", GAME, "--empties=5");
    const char *rest = expect_part(run->out, "Coach: White to play and win by 14\n");
    rest = expect_part(rest, "There is no move to take back\n");
    rest = expect_part(rest, "Coach: B6 (+0) costs 14 discs, and turns a win into a draw. Best was "
                             "F1 (+14)\nTake it back? (y/N):\nWhite takes back B6\n");
    rest = expect_part(rest, "Coach: E2 (+8) costs 6 discs. Best was F1 (+14)\n");
    expect_part(expect_part(rest, "Black plays "),
                "Black wins by resignation\n"
                "The real game ended W+14\n"
                "Coach: White lost a total of 6 discs in 1 choice, after 1 takeback\n"
                "  28. E2 cost 6 discs; best was F1\n"
                "Coach: Perfect play was F1 ");
    assert_int_equal(run->status, STATUS_DONE);
}

static void a_line_that_is_no_answer_waits_for_the_next_prompt(void **state)
{
    Run *const run = *state;
    COACH(run, "e2\nf1\nb6\nquit\nundo\n", "--from", GAME, "--empties=5", "--black=human",
          "--white=human");
    expect_part(run->out, "Coach: White lost a total of 8 discs in 2 choices\n");
    assert_string_equal(expect_part(run->out, "Transcript: "), OPENING "e2f1b6\n");
}

static void perfect_play_is_praised_and_the_ending_can_be_had_again(void **state)
{
    Run *const run = *state;
    COACH(run, "f1\na6\ne2\ne1\nb6\nhint\nundo\nredo\nnew\n", "--from", GAME, "--empties=5",
          "--black=human", "--white=human");
    const char *rest = expect_part(run->out, "Coach: F1 (+14) is best\n");
    rest = expect_part(rest, "Coach: A6 (-14) is one of the best\n");
    rest = expect_part(rest, "Coach: B6 (+14) was the only move\n");
    rest = expect_part(expect_part(rest, "White wins 25-11\n"), "Perfect play!\n");
    rest = expect_part(expect_part(rest, "The game is over\n"), "White takes back B6\n");
    rest = expect_part(expect_part(rest, "White wins 25-11\n"), "Perfect play!\n");
    assert_string_equal(expect_part(expect_part(rest, "and win by 14"), "left unfinished\n"),
                        "Transcript: " OPENING "\n");
    assert_null(strstr(run->out, "Take it back"));
}

static void an_estimate_is_called_one(void **state)
{
    Run *const run = *state;
    COACH(run, "hint\ng7\n", "--from=f5f6e6f4", "--depth=4", "--threads=1");
    const char *const rest = expect_part(run->out, "estimated at depth 4\n");
    expect_part(expect_part(rest, ") costs about "), "Black lost a total of about ");
}

static void a_random_game_has_such_an_ending_and_follows_the_seed(void **state)
{
    Run *const run = *state;
    scratch_write("club.txt", "f5d6c3\nf5\nf5f5\nf5f6e6\nc4e3f6\n");
    RUN(run, "new\nnew\nnew\nnew\nnew\nnew\nnew\nnew\nnew\n", "play", "--from=club.txt",
        "--game=random", "--empties=58", "--seed=1");
    assert_int_equal(run->status, STATUS_DONE);
    expect_part(run->err, "club.txt: game 3 (line 3)");
    char order[16] = "";
    size_t count = 0;
    for (const char *at = run->out; (at = strstr(at, "Game ")) != NULL; at++) {
        order[count++] = at[strlen("Game ")];
        assert_true(count == 1 || order[count - 1] != order[count - 2]);
    }
    assert_int_equal(strspn(order, "145"), 10);
    assert_true(strchr(order, '1') && strchr(order, '4') && strchr(order, '5'));

    Run again = {0};
    RUN(&again, "new\nnew\nnew\nnew\nnew\nnew\nnew\nnew\nnew\n", "play", "--from=club.txt",
        "--game=random", "--empties=58", "--seed=1");
    assert_string_equal(again.out, run->out);
    run_release(&again);
}

static void without_a_file_the_endings_are_puzzles(void **state)
{
    Run *const run = *state;
    COACH(run, "go\nnew\n", "--empties=8-9", "--seed=1", "--depth=2");
    const char *const rest = expect_part(run->out, "Puzzle: only one of ");
    expect_part(expect_part(expect_part(rest, " to play and "), " plays "), "Puzzle: only one of ");
    assert_null(strstr(run->out, "The real game"));
}

static void the_coach_follows_a_repertoire(void **state)
{
    Run *const run = *state;
    scratch_write("lines.txt", "f5d6c3d3\n");
    COACH(run, "f5\nc5\ny\nhint\nc3\nc4\n", "--repertoire=lines.txt", "--depth=2");
    const char *rest =
        expect_part(run->out, "Coach: C5 leaves the repertoire, which has C3\nTake it back?");
    rest = expect_part(expect_part(rest, "from the book or estimated"), "\nRepertoire: C3\n");
    rest = expect_part(rest, "White plays D3\nCoach: D3 finishes this line of the repertoire\n");
    assert_null(strstr(rest, "repertoire"));
}

static void a_choice_that_cannot_be_met_names_its_cause(void **state)
{
    static const struct {
        const char *flags[3];
        ExitStatus status;
        const char *message;
    } CASES[] = {
        {{"--from=club.txt", "--game=3"}, STATUS_BAD_INPUT, "no game 3: the last is game 2"},
        {{"--from=club.txt", "--empties=9"},
         STATUS_BAD_INPUT,
         "that game has no move to make with 9"},
        {{"--from=club.txt", "--empties=9", "--game=random"},
         STATUS_BAD_INPUT,
         "no game has a move"},
        {{"--from=absent.sgf", "--game=random"}, STATUS_BAD_INPUT, "cannot open absent.sgf"},
        {{"--from=club.txt", "--game=0"}, STATUS_WRONG_USAGE, "--game must be a number from 1"},
        {{"--from=club.txt", "--empties=0"}, STATUS_WRONG_USAGE, "must be a number from 1 to"},
        {{"--empties=12-9"}, STATUS_WRONG_USAGE, "12-9 is backwards"},
        {{"--empties=12", "--opening=Tiger"}, STATUS_WRONG_USAGE, "does not go with --empties"},
        {{"--move=3"}, STATUS_WRONG_USAGE, "--move needs --from"},
        {{"--from=club.txt", "--move=5"}, STATUS_BAD_INPUT, "that game has no move 5"},
    };
    Run *const run = *state;
    scratch_write("club.txt", "f5d6c3\nf5\n");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        RUN(run, "", "play", CASES[i].flags[0], CASES[i].flags[1], CASES[i].flags[2]);
        assert_int_equal(run->status, CASES[i].status);
        expect_part(run->err, CASES[i].message);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_hint_writes_every_score_on_the_board),
        TEST(the_coach_prices_each_move_and_adds_up_those_that_stand),
        TEST(a_line_that_is_no_answer_waits_for_the_next_prompt),
        TEST(perfect_play_is_praised_and_the_ending_can_be_had_again),
        TEST(an_estimate_is_called_one),
        TEST(a_random_game_has_such_an_ending_and_follows_the_seed),
        TEST(without_a_file_the_endings_are_puzzles),
        TEST(the_coach_follows_a_repertoire),
        TEST(a_choice_that_cannot_be_met_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
