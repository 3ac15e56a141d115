#include "testing.h"

#include <inttypes.h>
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
        cmocka_unit_test(only_a_first_line_switches_protocol),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
