/* test_soak.c - fast games with pondering, interruptions, undo and option changes.
 *
 * Usage: protocol_soak [GAMES [SEED]]. With no arguments it is a short test.
 */
#include <inttypes.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/parse.h"
#include "protocol/model.h"
#include "testing.h"

enum {
    SHORT_RUN_GAMES = 12,
    HANG_S = 120,        /* For one game. */
    WARM_UP_GAMES = 200, /* By then every size of table and count of threads has been used. */
    REPORT_GAMES = 1000,
    GROWTH_MAX_PERCENT = 10,
};

typedef struct {
    int64_t games;
    Random random;
    Client *client;
    Model model;
} Soak;

static int32_t below(Soak *soak, int32_t bound)
{
    return (int32_t)random_below(&soak->random, (uint32_t)bound);
}

/* In KiB on Linux; only ratios are judged. */
static int64_t peak_memory(void)
{
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
    return usage.ru_maxrss;
}

static void change_option(Soak *soak)
{
    static const char *const CHANGES[] = {
        "set threads 1", "set threads 2",   "set threads 3",       "set hash 1",
        "set hash 4",    "set ponder on",   "set ponder on",       "set ponder off",
        "set depth 2",   "set depth none",  "set skill 3",         "set skill max",
        "set variety 4", "set variety 0",   "set isa portable",    "set isa auto",
        "set nodes 300", "set nodes 3000",  "set move-time 0.001", "set move-time none",
        "clear_cache",   "time_left b 0 0", "time_settings 1 0 0", "kgs-time_settings none",
    };
    client_expect(soak->client, CHANGES[below(soak, COUNT_OF(CHANGES))], "=");
}

static void interrupt_a_search(Soak *soak)
{
    static const char *const SEARCHES[] = {"solve", "analyze 1", "hint"};
    client_send(soak->client, "%s", SEARCHES[below(soak, COUNT_OF(SEARCHES))]);
    (void)usleep((useconds_t)below(soak, 1000));
    client_send(soak->client, "stop");
    assert_true(matches(client_reply(soak->client), "=.*|\\? not solved.*"));
    client_expect(soak->client, NULL, "=");
}

static void make_move(Soak *soak)
{
    Model *const model = &soak->model;
    const char side = model_mover(model);
    if (below(soak, 3) == 0) {
        const int32_t move = model_random_move(model, side, &soak->random);
        (void)usleep((useconds_t)below(soak, 300)); /* Time to ponder. */
        client_send(soak->client, "play %s %s", model_colour(side), model_name(model, move).text);
        client_expect(soak->client, NULL, "=");
        assert_true(model_play(model, side, move));
        return;
    }
    const bool stopped = below(soak, 4) == 0;
    client_send(soak->client, "genmove %s%s", model_colour(side), stopped ? "\nstop" : "");
    model_play_reply(model, side, client_reply(soak->client));
    if (stopped) {
        client_expect(soak->client, NULL, "=");
    }
}

static void play_game(Soak *soak)
{
    static const int32_t SIZES[] = {4, 6, 8, 8, 8, 8, 8, 10};
    static const char *const RULES[] = {"standard", "standard", "standard", "anti", "simple"};
    Model *const model = &soak->model;
    model->size = SIZES[below(soak, COUNT_OF(SIZES))];
    model->rules = RULES[below(soak, COUNT_OF(RULES))];
    model_start(model);
    client_send(soak->client, "boardsize %d\nset rules %s", model->size, model->rules);
    client_expect(soak->client, NULL, "=");
    client_expect(soak->client, NULL, "=");

    while (!model_is_over(model)) {
        const int32_t event = below(soak, 30);
        if (event < 2) {
            change_option(soak);
        } else if (event == 2) {
            interrupt_a_search(soak);
        } else if (event == 3 && model_undo(model, 2)) {
            client_expect(soak->client, "undo 2", "=");
        } else {
            make_move(soak);
        }
    }
    model_compare(model, soak->client);
}

static void games_stay_legal_and_memory_stays_level(void **state)
{
    Soak *const soak = *state;
    soak->client = client_start();
    client_expect(soak->client, "set columns consecutive", "=");
    client_expect(soak->client, "set nodes 300", "=");
    client_expect(soak->client, "set ponder on", "=");
    int64_t warm_memory = 0;
    for (int64_t game = 1; game <= soak->games; game++) {
        (void)alarm(HANG_S);
        play_game(soak);
        warm_memory = game == WARM_UP_GAMES ? peak_memory() : warm_memory;
        if (game == WARM_UP_GAMES || game % REPORT_GAMES == 0) {
            print_message("%" PRId64 " games, peak memory %" PRId64 " KiB\n", game, peak_memory());
        }
    }
    assert_true(client_finish(soak->client));
    assert_true(warm_memory == 0 ||
                100 * peak_memory() <= (100 + GROWTH_MAX_PERCENT) * warm_memory);
}

int main(int argc, char *argv[])
{
    static Soak soak = {.games = SHORT_RUN_GAMES};
    int64_t seed = 1;
    if ((argc > 1 && !parse_integer(argv[1], 1, INT32_MAX, &soak.games)) ||
        (argc > 2 && !parse_integer(argv[2], 0, INT64_MAX, &seed))) {
        (void)fputs("usage: protocol_soak [GAMES [SEED]]\n", stderr);
        return 2;
    }
    soak.random = random_from_seed((uint64_t)seed);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(games_stay_legal_and_memory_stays_level, &soak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
