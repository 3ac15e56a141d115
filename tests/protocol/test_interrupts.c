/* Searches here have no limit that they could reach, so a lost interruption is a hang. */
#include "testing.h"

#include <inttypes.h>

#include "base/random.h"
#include "platform/thread.h"
#include "protocol/client.h"

#define HINT_LINE "[A-H]\\d [+-]\\d+\\.\\d\\d \\d+( [A-H]\\d| pass)*"

static void pause_briefly(Random *random)
{
    if (random_below(random, 3) > 0) {
        thread_sleep(random_fraction(random) * 0.004);
    }
}

static void gtp_searches_stop_at_random_moments(void **state)
{
    static const char *const SEARCHES[][2] = {
        {"genmove b", "= (D3|C4|F5|E6)"},
        {"reg_genmove b", "= (D3|C4|F5|E6)"},
        {"hint 1", "= " HINT_LINE},
        {"solve", "\\? not solved: stopped"},
        {"solve_wld", "\\? not solved: stopped"},
        {"analyze 0", "= \\| [A-H].* \\| info \\d+ [0-9.]+"},
    };
    (void)state;
    Client *const client = client_start();
    Random random = random_from_seed(1);
    client_expect(client, "set depth 60", "=");
    client_expect(client, "set ponder on", "=");
    for (int32_t round = 0; round < 150; round++) {
        const char *const *const search = SEARCHES[random_below(&random, COUNT_OF(SEARCHES))];
        const bool as_gogui = random_below(&random, 2) == 0;
        client_send(client, "%s", search[0]);
        pause_briefly(&random);
        client_expect(client, as_gogui ? "# interrupt" : "stop", search[1]);
        if (!as_gogui) {
            client_expect(client, NULL, "=");
        }
        pause_briefly(&random);
        client_expect(client, "clear_board", "=");
    }
    assert_true(client_finish(client));
}

static void a_stop_ends_all_searches_before_it_and_none_after(void **state)
{
    (void)state;
    Client *const client = client_start();
    client_send(client, "solve\nsolve\nstop\nboardsize 4\nsolve\nname");
    client_close_input(client);
    client_expect(client, NULL, "\\? not solved: stopped");
    client_expect(client, NULL, "\\? not solved: stopped");
    client_expect(client, NULL, "=");
    client_expect(client, NULL, "=");
    client_expect(client, NULL, "= -10 .*");
    client_expect(client, NULL, "= Outflank");
    assert_true(client_finish(client));
}

static void analysis_streams_until_any_line_or_the_end_of_input(void **state)
{
    (void)state;
    Client *const client = client_start();
    client_send(client, "4 analyze 0");
    assert_string_equal(client_line(client), "=4 ");
    for (int32_t batch = 0; batch < 3; batch++) {
        for (int32_t move = 0; move < 4; move++) {
            assert_true(matches(client_line(client), HINT_LINE));
        }
        assert_true(matches(client_line(client), "info \\d+ [0-9.]+"));
    }
    client_send(client, "%s", "");
    client_reply(client);
    client_send(client, "analyze");
    client_close_input(client);
    client_expect(client, NULL, "= \\| .* \\| info \\d+ [0-9.]+");
    assert_true(client_finish(client));
}

static void a_solve_that_has_shown_progress_ends_with_an_error_object(void **state)
{
    (void)state;
    Client *const client = client_start();
    client_expect(client, "set output json", "=");
    client_send(client, "solve");
    client_await(client, "{\"type\":\"progress\",");
    client_send(client, "stop");
    assert_string_equal(client_await(client, "{\"type\":\"error\","),
                        "\"message\":\"not solved: stopped\"}");
    assert_string_equal(client_line(client), "");
    client_expect(client, NULL, "=");
    assert_true(client_finish(client));
}

static void pondering_yields_to_every_command(void **state)
{
    (void)state;
    Client *const client = client_start();
    Random random = random_from_seed(2);
    client_expect(client, "set ponder on", "=");
    client_expect(client, "set depth 3", "=");
    for (int32_t ply = 0; ply < 64; ply++) {
        client_expect(client, ply % 2 == 0 ? "genmove b" : "genmove w", "= ([A-H]\\d|pass)");
        pause_briefly(&random);
        client_send(client, "set threads %" PRIu32, 1 + random_below(&random, 3));
        client_expect(client, NULL, "=");
        pause_briefly(&random);
    }
    client_expect(client, "clear_board", "=");
    client_expect(client, "genmove b", "= .*");
    assert_true(client_finish(client));
}

static void nothing_stale_follows_a_pong(void **state)
{
    static const char *const SEARCHES[] = {"go", "hint 3", "analyze"};
    (void)state;
    Client *const client = client_start();
    Random random = random_from_seed(3);
    client_send(client, "nboard 2\nset depth 60\nmove F5");
    for (int32_t round = 0; round < 100; round++) {
        client_send(client, "%s", SEARCHES[random_below(&random, COUNT_OF(SEARCHES))]);
        pause_briefly(&random);
        client_send(client, "ping 1");
        assert_string_equal(client_await(client, "pong "), "1");
        pause_briefly(&random);
        client_send(client, "ping 2");
        assert_string_equal(client_line(client), "pong 2");
    }
    client_send(client, "go\nquit");
    assert_true(matches(client_await(client, "=== "), "(F4|D6|F6)/.*"));
    assert_true(client_finish(client));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gtp_searches_stop_at_random_moments),
        cmocka_unit_test(a_stop_ends_all_searches_before_it_and_none_after),
        cmocka_unit_test(analysis_streams_until_any_line_or_the_end_of_input),
        cmocka_unit_test(a_solve_that_has_shown_progress_ends_with_an_error_object),
        cmocka_unit_test(pondering_yields_to_every_command),
        cmocka_unit_test(nothing_stale_follows_a_pong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
