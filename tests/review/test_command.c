/* test_command.c - `outflank review`, as a user meets it. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/run.h"
#include "testing.h"

#define FIRST "review-first.pgn"
#define SECOND "review-second.pgn"
#define PAGE "review-page.html"
#define QUICK "--depth=1", "--hash=1", "--book=none"

/* Zoë wins by a wipe-out, loses by the same one, and draws an XOT game by agreement. */
static const char FIRST_GAMES[] =
    "[Black \"Zo\xc3\xab MARTIN\"]\n[White \"Bo\"]\n\n1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5\n\n"
    "[Black \"Bo\"]\n[White \"Cy\"]\n\n1. f5 d6 *\n\n";
static const char SECOND_GAMES[] =
    "[Black \"Bo\"]\n[White \"Martin, Zo\xc3\xab\"]\n\n1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. "
    "c5\n\n"
    "[Black \"Zo\xc3\xab Martin\"]\n[Variant \"xot\"]\n[Result \"1/2-1/2\"]\n\n"
    "1. f5 f6 2. f7 g7 3. h7 h8 4. d3 h6 1/2-1/2\n";

static void write_file(const char *path, const char *text)
{
    FILE *const file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

static const char *read_file(const char *path)
{
    static char text[1 << 17];
    FILE *const file = fopen(path, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    assert_int_equal(fclose(file), 0);
    return text;
}

static int set_up(void **state)
{
    write_file(FIRST, FIRST_GAMES);
    write_file(SECOND, SECOND_GAMES);
    *state = calloc(1, sizeof(Run));
    return *state == NULL;
}

static int tear_down(void **state)
{
    run_release(*state);
    free(*state);
    (void)remove(PAGE);
    return remove(FIRST) != 0 || remove(SECOND) != 0;
}

static void a_move_has_its_depth_and_every_rival(void **state)
{
    Run *const run = *state;
    RUN(run, "", "review", "f5", QUICK, "--json");
    const char *at = expect_part(run->out, "\"ply\":1,\"colour\":\"black\",\"played\":\"f5\"");
    at = expect_part(at, "\"loss\":0,\"exact\":false,\"pv\":[\"f5\"],\"depth\":1,");
    at = expect_part(expect_part(at, "\"given\":false"), "\"moves\":[{\"move\":\"f5\",\"score\":");
    expect_part(expect_part(expect_part(at, "\"d3\""), "\"c4\""), "\"e6\"");

    /* Columns are lettered as in a transcript, whatever GTP would do. */
    RUN(run, "", "review", "j9", "--size=16", QUICK, "--json");
    expect_part(expect_part(run->out, "\"played\":\"j9\""), "{\"move\":\"i10\"");

    RUN(run, "", "review", SECOND, "--game=2", QUICK);
    expect_part(expect_part(run->out, "Loss Depth"),
                " given\n\nOpening: Diagonal Opening.\nBlack lost 0.00 discs");
}

static void many_games_come_in_order_whatever_the_threads(void **state)
{
    Run *const run = *state;
    static const char PIPED[] = "f5\nc4\nf5a1\nd3\ne6\nf5d6\nf5f6\nf5f4\nc4c3\nc4e3\nc4c5\nd3c3\n";
    RUN(run, PIPED, "review", FIRST, "-", SECOND, QUICK, "--json", "--threads=1");
    char *const alone = strdup(run->out);
    RUN(run, PIPED, "review", FIRST, "-", SECOND, QUICK, "--json", "--threads=3");
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    assert_string_equal(run->out, alone);
    free(alone);
    const char *const error = expect_part(run->out, "\"type\":\"error\"");
    expect_part(expect_part(error, "\"game\":12,"), SECOND);

    RUN(run, "", "review", FIRST, "no-such.pgn", SECOND, QUICK, "--game=2");
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    expect_part(run->err, "no-such.pgn");
    expect_part(expect_part(run->out, "Game 2 of " FIRST ": Bo"), "\n\nGame 2 of " SECOND ": Zo");
}

static void a_player_gets_totals(void **state)
{
    Run *const run = *state;
    RUN(run, "", "review", FIRST, SECOND, QUICK, "--json", "--player", "martin ZO\xc3\x8b");
    assert_int_equal(run->status, STATUS_DONE);
    assert_null(strstr(run->out, "Cy"));
    const char *at = expect_part(run->out, "{\"type\":\"player\"");
    at = expect_part(at, "\"games\":3,\"wins\":1,\"draws\":1,\"losses\":1,\"mean_loss\":{");
    at = expect_part(at, "\"midgame\":null,\"ending\":null},\"phases\":{\"opening\":{\"moves\":9,");
    at = expect_part(at, "\"worst\":[{\"file\":\"" SECOND "\",\"game\":1,\"ply\":");
    assert_string_equal(strchr(at, '\n'), "\n");

    RUN(run, "", "review", FIRST, SECOND, QUICK, "--player", "Martin");
    at = expect_part(run->out, "\nMartin: 3 games, 1 won, 1 drawn, 1 lost.\n");
    expect_part(expect_part(at, "\nOpening       9 "),
                "Game 1 of " SECOND ", move 8: White played f5");
}

static void what_is_not_there_is_named(void **state)
{
    Run *const run = *state;
    RUN(run, "", "review", FIRST, SECOND, QUICK, "--player=Mart", "--html", PAGE);
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    assert_string_equal(run->err, "outflank: no game has a player named \"Mart\"\n");
    assert_int_not_equal(access(PAGE, F_OK), 0);
    RUN(run, "", "review", FIRST, QUICK, "--game=3");
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    expect_part(expect_part(run->err, FIRST), "game 3");
    RUN(run, "", "review", FIRST, QUICK, "--game=0");
    assert_int_equal(run->status, STATUS_WRONG_USAGE);
}

static void the_page_replaces_no_input(void **state)
{
    Run *const run = *state;
    RUN(run, "", "review", FIRST, SECOND, QUICK, "--html", "./review-second.pgn");
    assert_int_equal(run->status, STATUS_WRONG_USAGE);
    expect_part(run->err, "that would overwrite");
#ifndef _WIN32
    int (*const LINKS[])(const char *, const char *) = {link, symlink};
    for (size_t i = 0; i < 2; i++) {
        assert_int_equal(LINKS[i](SECOND, PAGE), 0);
        RUN(run, "", "review", SECOND, QUICK, "--html", PAGE);
        assert_int_equal(run->status, STATUS_WRONG_USAGE);
        assert_int_equal(remove(PAGE), 0);
    }
#endif
    FILE *const in = fopen(SECOND, "rb");
    assert_non_null(in);
    run_on_stream(run, in, (const char *const[]){"review", "-", QUICK, "--html", SECOND, NULL});
    assert_int_equal(run->status, STATUS_WRONG_USAGE);
    assert_int_equal(fclose(in), 0);
    assert_string_equal(read_file(SECOND), SECOND_GAMES);

    /* Any other file is kept, but the same page again needs no copy. */
    for (int i = 0; i < 2; i++) {
        RUN(run, "", "review", FIRST, QUICK, "--html", SECOND);
        assert_int_equal(run->status, STATUS_DONE);
        assert_int_equal(strstr(run->err, "is kept as " SECOND ".1") != NULL, i == 0);
    }
    assert_true(remove(SECOND) == 0 && rename(SECOND ".1", SECOND) == 0);
    assert_string_equal(read_file(SECOND), SECOND_GAMES);
}

static void names_and_comments_stay_text(void **state)
{
    Run *const run = *state;
    RUN(run,
        "[Black \"</script><marquee>\"]\n[White \"Ann\xc2\x9b"
        "2J\x1b[0m\"]\n\n1. f5 {<!-- \"@DATA@\"} *\n",
        "review", "-", QUICK, "--html", PAGE);
    expect_part(run->out, "Ann");
    assert_null(strstr(run->out, "\xc2\x9b"));
    assert_null(strchr(run->out, '\x1b'));

    const char *const page = read_file(PAGE);
    assert_null(strstr(page, "<marquee"));
    assert_null(strstr(page, "<!--"));
    assert_null(strstr(page, "innerHTML"));
    const char *const comment =
        expect_part(expect_part(page, "marquee>\""), "!-- \\\"@DATA@\\\"\"");
    expect_part(comment, ",1,false]]}]}]}</script>");
}

static void a_saved_review_has_scores_marks_and_better_lines(void **state)
{
    Run *const run = *state;
    static const char *const FILES[][3] = {{"review-saved.sgf", "BM[2]V[", "(;W["},
                                           {"review-saved.pgn", "$4 {[%eval ", "(4... "}};
    for (size_t i = 0; i < 2; i++) {
        const char *const path = FILES[i][0];
        (void)remove(path);
        RUN(run, "", "review", FIRST, QUICK, "--save", path);
        assert_int_equal(run->status, STATUS_DONE);
        expect_part(read_file(path), FILES[i][1]);
        expect_part(read_file(path), FILES[i][2]);
        RUN(run, "", "convert", path, "--to", "transcript");
        assert_string_equal(run->out, "e6f4e3f6g5d6e7f5c5\nf5d6\n");
        assert_int_equal(remove(path), 0);
    }
    RUN(run, "", "review", FIRST, QUICK, "--save", FIRST);
    assert_int_equal(run->status, STATUS_WRONG_USAGE);
    assert_string_equal(read_file(FIRST), FIRST_GAMES);
    RUN(run, "", "review", FIRST, QUICK, "--save", "review-saved.ggf");
    expect_part(run->err, ".sgf or .pgn");

    /* That PGN cannot hold the game is found before the review. */
    RUN(run, "", "review", "e4", "--size=6", QUICK, "--save", "review-saved.pgn");
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    expect_part(run->err, "PGN holds only");
    assert_string_equal(run->out, "");
    assert_int_not_equal(access("review-saved.pgn", F_OK), 0);
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(a_move_has_its_depth_and_every_rival),
        TEST(many_games_come_in_order_whatever_the_threads),
        TEST(a_player_gets_totals),
        TEST(a_saved_review_has_scores_marks_and_better_lines),
        TEST(what_is_not_there_is_named),
        TEST(the_page_replaces_no_input),
        TEST(names_and_comments_stay_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
