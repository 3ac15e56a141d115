#include "testing.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "protocol/client.h"
#include "text/lines.h"

#define START "BO[8 ---------------------------O*------*O--------------------------- *]"

/* White's one best line is H1, a pass, H7 G7 G8 H8 F8 F7, and wins by 16. */
#define ENDING "BO[8 O******-O*****O*O*O**OO*O*OO**O*O*OO****O*******O*O**---*****--- O]"

static Client *start(const char *properties)
{
    Client *const client = client_start();
    client_send(client, "nboard 2\nset depth 10\nset contempt 0");
    client_send(client, "set game (;GM[Othello]PB[a # \"b]TY[8]%s;)\nping 1", properties);
    assert_string_equal(client_line(client), "set myname Outflank");
    assert_string_equal(client_line(client), "pong 1");
    return client;
}

static void go_chooses_without_playing(void **state)
{
    (void)state;
    Client *const client = start(ENDING);
    for (int32_t round = 0; round < 2; round++) {
        client_send(client, "go");
        assert_true(matches(client_await(client, "=== "), "H1/16\\.00/[0-9.]+"));
    }
    client_send(client, "move H1/16.00/0.5\ngo");
    assert_string_equal(client_await(client, "=== "), "PA");
    client_send(client, "hint 2");
    assert_string_equal(client_await(client, "search "), "PAH7G7G8H8F8F7 -16.00 0 100%");
    assert_true(client_finish(client));
}

static void a_whole_game_is_played(void **state)
{
    (void)state;
    Client *const client = start("TI[15:00]" START);
    client_send(client, "set depth 2");
    int32_t moves = 0;
    for (int32_t passes = 0; passes < 2; moves++) {
        client_send(client, "go");
        Error move;
        error_set(&move, "%s", client_await(client, "=== "));
        passes = strcmp(move.message, "PA") == 0 ? passes + 1 : 0;
        client_send(client, "move %s\nping %" PRId32, move.message, moves);
        assert_true(matches(client_line(client), "pong \\d+"));
    }
    assert_in_range(moves, 11, 90);
    assert_true(client_finish(client));
}

static void the_clock_comes_from_the_record(void **state)
{
    (void)state;
    /* Depth 60 would never end, nor would a share of these hours in time for the test. */
    Client *const client = start("TI[100:00:00]" START "B[F5//359999.9]W[D6//1]");
    client_send(client, "set depth 60\ngo");
    assert_true(matches(client_await(client, "=== "), "C[3-7]/.*"));
    client_send(client, "move C3\nmove D3//359998.9\nmove C4\ngo");
    assert_true(matches(client_await(client, "=== "), "[A-H]\\d/.*"));
    assert_true(client_finish(client));
}

static void analysis_counts_passes_and_scores_for_black(void **state)
{
    (void)state;
    Client *const client = start(ENDING "W[H1]");
    client_send(client, "move H7\nanalyze");
    assert_string_equal(client_await(client, "analysis "), "3 -16.00");
    assert_string_equal(client_line(client), "analysis 2 -16.00");
    assert_string_equal(client_line(client), "analysis 1 -16.00");
    assert_string_equal(client_line(client), "analysis 0 -16.00");
    client_send(client, "hint 1");
    assert_string_equal(client_await(client, "search "), "G7G8H8F8F7 -16.00 0 100%");
    assert_true(client_finish(client));
}

static void bad_lines_show_a_status_and_change_nothing(void **state)
{
    static const char *const BAD[] = {"move A1", "move Z9//1", "move", "set depth nan", "hint 0"};
    (void)state;
    Client *const client = start(ENDING "W[H1]");
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        client_send(client, "%s", BAD[i]);
        assert_true(matches(client_line(client), "status Error: .+"));
    }
    client_send(client, "nonsense\nlearn\ngo");
    assert_string_equal(client_line(client), "learned");
    assert_string_equal(client_await(client, "=== "), "PA");
    assert_true(client_finish(client));
}

static void nothing_is_said_of_the_old_game_after_a_refused_one(void **state)
{
    static const char *const REFUSED[] = {"(;", "(;GM[Othello]BO[8 bad];)",
                                          "(;GM[Othello]" START "B[A1];)"};
    static const char *const NEED_A_GAME[] = {"go", "hint 1", "analyze", "move H1"};
    (void)state;
    Client *const client = start(ENDING);
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        client_send(client, "set game %s\nping 2", REFUSED[i]);
        assert_true(matches(client_line(client), "status Error: invalid game: .+"));
        assert_string_equal(client_line(client), "pong 2");
        for (size_t k = 0; k < COUNT_OF(NEED_A_GAME); k++) {
            client_send(client, "%s", NEED_A_GAME[k]);
            assert_true(matches(client_line(client),
                                "status Error: the game was refused: invalid game: .+"));
        }
        client_send(client, "set game (;GM[Othello]" ENDING ";)\ngo");
        assert_true(matches(client_await(client, "=== "), "H1/.*"));
    }
    client_send(client, "set game (;GM[Othello]%*s;)\ngo", LINE_BYTES_MAX, START);
    assert_string_equal(client_line(client), "status Error: the line is longer than 1 MiB");
    assert_true(matches(client_line(client), "status Error: the game was refused: the line .*"));
    assert_true(client_finish(client));
}

/* Asks for all the hints, and checks that each batch has `count` lines and one depth. */
static void expect_level_batches(const char *nodes, const char *moves, int32_t count)
{
    Client *const client =
        client_start_with((const char *const[]){"threads", "1", "nodes", nodes, NULL});
    client_send(client, "nboard 2\nset game (;GM[Othello]" START "%s;)\nhint 64", moves);
    client_await(client, "status Analysing");
    for (const char *line = client_line(client); strcmp(line, "status") != 0;
         line = client_line(client)) {
        Error depth;
        error_set(&depth, "%s", strrchr(line, ' '));
        for (int32_t i = 0; i < count; i++, line = client_line(client)) {
            assert_true(matches(line, "search .*"));
            assert_string_equal(strrchr(line, ' '), depth.message);
        }
        assert_true(matches(line, "nodestats .*"));
    }
    assert_true(client_finish(client));
}

static void a_batch_of_hints_has_one_depth(void **state)
{
    static const char *const NODES[] = {"6000", "60000", "100000", "150000", "220000"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(NODES); i++) {
        expect_level_batches(NODES[i], "B[F5]W[D6]B[C3]W[D3]B[C4]W[F4]", 11);
    }
    /* One of these moves ends the game, and so is exact at any depth. */
    expect_level_batches("6000", "B[F5]W[D6]B[C5]W[F4]B[E7]W[F6]B[G5]W[E6]", 7);
}

/* Has the engine choose in the game of `moves`, sent whole as NBoard does, and adds its move.
 * Returns the score that came with it. */
static double add_choice(Client *client, Text *moves, char colour)
{
    client_send(client, "set game (;GM[Othello]" START "%s;)\ngo", text_string(moves));
    const char *const reply = client_await(client, "=== ");
    text_printf(moves, "%c[%.2s]", colour, reply);
    return reply[2] == '/' ? strtod(reply + 3, NULL) : (double)NAN;
}

/* Over GTP, `genmove` and `last_search` say what the same options and seed should give. */
static void expect_choices_as_over_gtp(const char *option, const char *value)
{
    enum { GAMES = 4, PLIES = 12 };
    const char *const options[] = {"threads", "1", "depth", "4", "seed", "1", option, value, NULL};
    Client *const gtp = client_start_with(options);
    Client *const nboard = client_start_with(options);
    client_send(nboard, "nboard 2");
    Text games[GAMES] = {{0}};
    for (int32_t game = 0; game < GAMES; game++) {
        client_expect(gtp, "clear_board", "=");
        for (int32_t ply = 0; ply < PLIES; ply++) {
            const double score = add_choice(nboard, &games[game], "BW"[ply % 2]);
            client_expect(gtp, ply % 2 == 0 ? "genmove b" : "genmove w", "= [A-H]\\d");
            client_send(gtp, "last_search");
            const char *const line = client_reply(gtp) + strlen("= ");
            assert_memory_equal(line, strrchr(text_string(&games[game]), '[') + 1, 2);
            assert_true(isnan(score) || fabs(score - strtod(line + 3, NULL)) < 0.005);
        }
        assert_true(game == 0 || strcmp(games[game].bytes, games[game - 1].bytes) != 0);
    }
    for (int32_t game = 0; game < GAMES; game++) {
        text_release(&games[game]);
    }
    assert_true(client_finish(gtp) && client_finish(nboard));
}

static void skill_gives_the_moves_and_scores_of_gtp(void **state)
{
    (void)state;
    expect_choices_as_over_gtp("skill", "3");
}

static void variety_gives_the_moves_and_scores_of_gtp(void **state)
{
    (void)state;
    expect_choices_as_over_gtp("variety", "6");
}

static void only_a_first_line_switches_protocol(void **state)
{
    (void)state;
    Client *const client = client_start();
    client_expect(client, "name", "= Outflank");
    client_expect(client, "nboard 2", "\\? unknown command.*");
    assert_true(client_finish(client));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(go_chooses_without_playing),
        cmocka_unit_test(a_whole_game_is_played),
        cmocka_unit_test(the_clock_comes_from_the_record),
        cmocka_unit_test(analysis_counts_passes_and_scores_for_black),
        cmocka_unit_test(bad_lines_show_a_status_and_change_nothing),
        cmocka_unit_test(nothing_is_said_of_the_old_game_after_a_refused_one),
        cmocka_unit_test(a_batch_of_hints_has_one_depth),
        cmocka_unit_test(skill_gives_the_moves_and_scores_of_gtp),
        cmocka_unit_test(variety_gives_the_moves_and_scores_of_gtp),
        cmocka_unit_test(only_a_first_line_switches_protocol),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
