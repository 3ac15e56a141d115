/* `book`, `opening`, and what the book adds to the protocols, `play` and `review`. */
#include <signal.h>

#include "book/fixtures.h"
#include "cli/run.h"
#include "cli/scratch.h"
#include "platform/console.h"

#define QUICK "--nodes=50", "--hash=8", "--threads=2", "--json"

static int set_up(void **state)
{
    scratch_enter(BUILD_DIR "/cli-book");
    save_sample_book("sample.bin");
    *state = calloc(1, sizeof(Run));
    return *state == NULL;
}

static int tear_down(void **state)
{
    run_release(*state);
    free(*state);
    return 0;
}

static void expect_positions(const Run *run, const char *count)
{
    assert_int_equal(run->status, STATUS_DONE);
    assert_memory_equal(expect_part(run->out, "{\"type\":\"book\",\"positions\":"), count,
                        strlen(count));
}

static void grow_starts_afresh_or_from_a_book_and_goes_on(void **state)
{
    Run *const run = *state;
    RUN(run, "", "book", "grow", "--out=a.bin", "--positions=20", QUICK);
    expect_positions(run, "20,");
    RUN(run, "", "book", "grow", "--out=a.bin", "--positions=10", QUICK);
    expect_positions(run, "20,");
    RUN(run, "", "book", "grow", "--out=b.dat", "--book=a.bin", "--positions=5", QUICK);
    expect_positions(run, "20,");
    assert_memory_equal(scratch_read("b.dat"), "XADEKOOB", 8);
    RUN(run, "", "book", "grow", "--out=c.bin", "--time=0.05", QUICK);
    expect_positions(run, "");
    RUN(run, "", "book", "info", "sample.bin");
    assert_string_equal(run->out, "Positions: 4, of which 0 exact\nLongest line: 2 moves\n"
                                  "Value of the start: -3.00\n");
    assert_int_equal(scratch_count(false), 4);
}

static bool count_signal(void *count)
{
    return ++*(volatile sig_atomic_t *)count == 1;
}

/* `timeout`, for one, sends its signal twice. */
static void a_job_that_saves_outlives_a_repeated_order_to_end(void **state)
{
    (void)state;
    sig_atomic_t count = 0;
    console_on_shutdown(count_signal, &count);
#ifndef _WIN32
    assert_true(raise(SIGTERM) == 0 && raise(SIGTERM) == 0);
    assert_int_equal(count, 2);
#endif
    console_on_interrupt(NULL, NULL);
    assert_true(signal(SIGTERM, SIG_DFL) == SIG_DFL);
}

static void a_bad_path_is_found_before_the_work(void **state)
{
    Run *const run = *state;
    RUN(run, "", "book", "grow", "--out=no/such/a.bin", QUICK); /* It has no limit. */
    expect_part(run->err, "no/such/a.bin");
    RUN(run, "", "book", "add", "f5a1", "--out=no/such/a.bin", QUICK);
    assert_null(strstr(run->err, "a1"));
    RUN(run, "", "book", "merge", "missing.bin", "--out=no/such/a.bin");
    expect_part(run->err, "no/such/a.bin");
    assert_int_equal(run->status, STATUS_BAD_INPUT);
}

static void add_takes_the_good_games_and_names_the_others(void **state)
{
    Run *const run = *state;
    RUN(run, "f5d6c3\nf5a1\n(;GM[2]SZ[6];B[cb])\nc4c3\n", "book", "add", "-", "--out=a.bin",
        "--book=none", QUICK);
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    expect_part(expect_part(run->err, "game 2"), "only 8x8");
    RUN(run, "", "book", "add", "f5f4", "--out=a.bin", "--book=none", QUICK);
    expect_positions(run, "6,");
}

static void no_file_is_lost_to_a_book(void **state)
{
    Run *const run = *state;
    scratch_write("notes.txt", "f5d6\n");
    RUN(run, "", "book", "grow", "--out=notes.txt", "--positions=5", QUICK);
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    RUN(run, "", "book", "merge", "sample.bin", "missing.bin", "--out=notes.txt");
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    RUN(run, "", "book", "merge", "sample.bin", "--out=a.egbk3");
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    assert_int_equal(scratch_count(false), 2);

    RUN(run, "", "book", "merge", "sample.bin", "--out=notes.txt", "--json");
    expect_positions(run, "4,\"value\":-3,");
    expect_part(run->err, "kept as notes.txt.1");
    assert_string_equal(scratch_read("notes.txt.1"), "f5d6\n");
    RUN(run, "", "book", "merge", "./notes.txt", "sample.bin", "--out=notes.txt");
    assert_string_equal(run->err, "");
}

static void wrong_usage_is_named(void **state)
{
    static const char *const CASES[][5] = {
        {"expected grow, add", "book", "prune"},
        {"expected book grow --out", "book", "grow"},
        {"expected book merge FILE", "book", "merge", "--out=a"},
        {"expected book info", "book", "info", "--out=a"},
        {"--player needs --games", "opening", "--player=Ann"},
        {"--as needs --player", "opening", "--as=black"},
        {"not go with --from", "play", "--opening=Cow", "--from=f5"},
    };
    Run *const run = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        run_on_text(run, "", &CASES[i][1]);
        assert_int_equal(run->status, STATUS_WRONG_USAGE);
        expect_part(run->err, CASES[i][0]);
    }
}

static const char GAMES[] =
    "[Black \"Ann Lee\"]\n[White \"Bob Ray\"]\n[Result \"40-24\"]\n\n1. f5 d6 40-24\n\n"
    "[Black \"Bob Ray\"]\n[White \"Ann Lee\"]\n[Result \"20-44\"]\n\n1. c4 e3 20-44\n\n"
    "[Black \"Bob Ray\"]\n[White \"Cy\"]\n[Result \"32-32\"]\n\n1. d3 e3 32-32\n\n"
    "[Black \"Cy\"]\n[White \"Bob Ray\"]\n\n1. e6 f4 *\n";

static void the_explorer_counts_games_in_any_orientation(void **state)
{
    Run *const run = *state;
    scratch_write("club.pgn", GAMES);
    RUN(run, "", "opening", "f5", "--book=sample.bin", "--games=club.pgn");
    assert_string_equal(
        run->out, "White to move.\n\n"
                  "Move   Score Depth   Games   Wins  Draws Losses Points  Name\n"
                  "d6     +1.00    59       3      1      0      1    50%  Perpendicular Opening\n"
                  "f4    -20.00    58       1      0      1      0    50%  Parallel Opening\n"
                  "f6     +3.00    59       0      0      0      0      -  Diagonal Opening\n");
    RUN(run, GAMES, "opening", "f5", "--book=none", "--games=club.pgn", "--games=-", "--player=lee",
        "--as=white", "--json");
    expect_part(expect_part(run->out, "\"move\":\"d6\",\"name\":\"Perpendicular Opening\","),
                "\"games\":2,\"wins\":2,\"draws\":0,\"losses\":0,\"book\":false}\n");
    RUN(run, "", "opening", "--games=club.pgn", "--player=Dee");
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    RUN(run, "", "opening", BLOCKED, "--games=f5f6d3g5h5h4f7h6e7", "--json");
    expect_part(expect_part(run->out, "\"move\":\"pass\""), "\"games\":1,");
    RUN(run, "", "opening", "--list");
    expect_part(run->out, " f5d6c3d3c4\n");
}

static void the_protocols_give_the_books_moves(void **state)
{
    Run *const run = *state;
    RUN(run, "play b f5\nbook_moves\nset output json\nbook_moves\ngenmove w\nlast_search\n",
        "--book=sample.bin");
    const char *const rest = expect_part(run->out, "= F6 +3.00 59\nD6 +1.00 59\nF4 -20.00 58\n\n");
    expect_part(expect_part(rest, "\"pv\":[\"f6\",\"e6\"],\"rank\":1,\"count\":3"),
                "\"source\":\"book\"");

    RUN(run, "nboard 2\nmove F5\nhint 2\nmove D6\nhint 2\nlearn\nquit\n", "--book=sample.bin",
        "--learn=mine.bin", "--depth=1");
    const char *const second =
        expect_part(run->out, "book F6E6 3.00 0 59\nbook D6C5 1.00 0 59\nstatus\n");
    expect_part(expect_part(expect_part(second, "book C5 -1.00 0 58\n"), "search C"), "learned\n");
    assert_null(strstr(run->out, "search C5"));
    RUN(run, "", "book", "info", "mine.bin", "--json");
    expect_positions(run, "3,");

    RUN(run, "nboard 2\nmove F5\nset depth 59\nhint 3\n", "--book=sample.bin", "--nodes=1000");
    expect_part(expect_part(run->out, "book D6C5 1.00 0 59\n"), "search F4");
    assert_null(strstr(run->out, "book F4"));

    /* An ending that the limits can solve is not left to the book's estimate. */
    Book book = {0};
    put_node(&book, ENDING, "a2", 20, book_draft(12, SELECTIVITY_73));
    save_book(&book, NULL, "ending.bin");
    book_release(&book);
    char lines[1024] = "nboard 2\n";
    for (const char *move = ENDING; *move != '\0'; move += 2) {
        (void)sprintf(strchr(lines, '\0'), "move %.2s\n", move);
    }
    (void)sprintf(strchr(lines, '\0'), "hint 1\n");
    RUN(run, lines, "--book=ending.bin", "--depth=12");
    expect_part(run->out, "book A2 20.00 0 12\n");
    RUN(run, lines, "--book=ending.bin", "--nodes=1000000");
    expect_part(run->out, " -16.00 0 100%\n");
    assert_null(strstr(run->out, "book "));

    RUN(run, "nboard 2\nlearn\n", "--learn=no/such/folder", "--depth=1");
    expect_part(run->out, "learned\nstatus Error: cannot learn: ");
}

static void play_and_review_name_the_opening(void **state)
{
    Run *const run = *state;
    RUN(run, "", "play", "--opening=tiger", "--white=human");
    expect_part(expect_part(run->out, "Tiger: f5d6c3d3c4\n"), "Transcript: f5d6c3d3c4\n");
    RUN(run, "", "play", "--opening=Gambit");
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    expect_part(run->err, "unknown opening: Gambit");
    RUN(run, "", "review", "f5d6c3", "--book=sample.bin", "--depth=1", "--hash=1");
    expect_part(run->out, "Opening: Perpendicular Opening.\nBlack left the book with 3. c3.\n");
}

#define CLI_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLI_TEST(grow_starts_afresh_or_from_a_book_and_goes_on),
        CLI_TEST(a_job_that_saves_outlives_a_repeated_order_to_end),
        CLI_TEST(a_bad_path_is_found_before_the_work),
        CLI_TEST(add_takes_the_good_games_and_names_the_others),
        CLI_TEST(no_file_is_lost_to_a_book),
        CLI_TEST(wrong_usage_is_named),
        CLI_TEST(the_explorer_counts_games_in_any_orientation),
        CLI_TEST(the_protocols_give_the_books_moves),
        CLI_TEST(play_and_review_name_the_opening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
