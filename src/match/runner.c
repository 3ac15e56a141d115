#include "match/runner.h"

#include <stdlib.h>

#include "base/integer.h"
#include "platform/thread.h"

static const double TICK_S = 0.05;

enum { FINGERPRINT_PAIRS = 8 }; /* Another evaluation is all but sure to change one of so many. */

/* One game at a time, between engines of its own. */
typedef struct {
    Runner *runner;
    Thread *thread;
    Outflank *opening_judge;
    Outflank *ending_judge;
    Player players[SIDE_COUNT];
    PlayedGame game;
    uint32_t opening_pair; /* Whose opening `game` holds; UINT32_MAX at first. */
} Worker;

struct Runner {
    RunnerPlan plan;
    Worker *workers;
    uint32_t worker_count;
    atomic_bool stop;

    Monitor *monitor; /* Guards the rest. */
    Tally *tally;
    Observer observer;
    uint64_t next_game;
    uint32_t busy_workers;
    bool decided;
    bool failed;
    Error error;
};

static bool init_worker(Worker *worker, Runner *runner, Error *error)
{
    const RunnerPlan *const plan = &runner->plan;
    *worker = (Worker){.runner = runner, .opening_pair = UINT32_MAX};
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        Player *const player = &worker->players[side];
        if (!player_init(player, plan->settings, side, &runner->stop, plan->trace, error)) {
            return referee_blame(player, error);
        }
    }
    worker->opening_judge = judge_for_openings(&plan->settings->rules, error);
    worker->ending_judge = judge_for_endings(&plan->settings->rules, error);
    return worker->opening_judge != NULL && worker->ending_judge != NULL;
}

Runner *runner_create(RunnerPlan plan, Error *error)
{
    Runner *const runner = calloc(1, sizeof *runner);
    if (runner == NULL) {
        error_set_as(error, ERROR_MEMORY, "out of memory");
        return NULL;
    }
    const uint32_t count = (uint32_t)int_clamp((int32_t)settings_shard_games(plan.settings), 1,
                                               (int32_t)plan.settings->concurrency);
    runner->plan = plan;
    runner->monitor = monitor_create();
    runner->workers = calloc(count, sizeof *runner->workers);
    bool ready = (runner->monitor != NULL && runner->workers != NULL) || FAIL_MEMORY(error);
    while (ready && runner->worker_count < count) {
        ready = init_worker(&runner->workers[runner->worker_count++], runner, error);
    }
    if (!ready) {
        runner_destroy(runner);
        return NULL;
    }
    return runner;
}

static void release_players(Worker *worker)
{
    player_release(&worker->players[SIDE_FIRST]);
    player_release(&worker->players[SIDE_SECOND]);
}

void runner_destroy(Runner *runner)
{
    if (runner == NULL) {
        return;
    }
    for (uint32_t i = 0; i < runner->worker_count; i++) {
        release_players(&runner->workers[i]);
        outflank_destroy(runner->workers[i].opening_judge);
        outflank_destroy(runner->workers[i].ending_judge);
    }
    free(runner->workers);
    monitor_destroy(runner->monitor);
    free(runner);
}

static bool choose_opening(Worker *worker, uint32_t pair, Error *error)
{
    const RunnerPlan *const plan = &worker->runner->plan;
    if (pair == worker->opening_pair) {
        return true;
    }
    Opening *const opening = &worker->game.opening;
    const bool chosen =
        plan->openings->count == 0
            ? opening_generate(plan->settings, worker->opening_judge, pair, opening, error)
            : opening_list_get(plan->openings, plan->settings, pair, opening) || FAIL_MEMORY(error);
    worker->opening_pair = chosen ? pair : UINT32_MAX;
    return chosen;
}

/* FNV-1a. */
static uint64_t hash_text(const Text *text)
{
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < text->length; i++) {
        hash = (hash ^ (unsigned char)text->bytes[i]) * 0x100000001B3;
    }
    return hash;
}

uint64_t runner_fingerprint(Runner *runner)
{
    if (runner->plan.openings->count > 0) {
        return hash_text(&runner->plan.openings->lines);
    }
    Worker *const worker = &runner->workers[0];
    Text sample = {0};
    for (uint32_t pair = 0; pair < FINGERPRINT_PAIRS; pair++) {
        choose_opening(worker, pair, NULL);
        opening_append(&sample, runner->plan.settings->rules.size, &worker->game.opening);
    }
    const uint64_t hash = hash_text(&sample);
    text_release(&sample);
    return hash;
}

bool runner_admit(Runner *runner, Error *error)
{
    /* If any opening is a position, an engine that cannot take one must be found out now. */
    const Opening trial = {.is_position = runner->plan.openings->has_positions,
                           .start = settings_start(runner->plan.settings)};
    Player *const players = runner->workers[0].players;
    return referee_admit(&players[SIDE_FIRST], &trial, error) &&
           referee_admit(&players[SIDE_SECOND], &trial, error);
}

uint64_t runner_cores_wanted(const Runner *runner)
{
    uint64_t most = 0;
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        const Player *const mover = &runner->workers[0].players[side];
        const Player *const waiter = &runner->workers[0].players[SIDE_SECOND - side];
        const uint64_t busy = (uint64_t)mover->threads + (waiter->ponders ? waiter->threads : 0);
        most = busy > most ? busy : most;
    }
    return most * runner->worker_count;
}

static void stop(Runner *runner)
{
    atomic_store(&runner->stop, true);
    for (uint32_t i = 0; i < runner->worker_count; i++) {
        outflank_stop(runner->workers[i].ending_judge);
    }
}

/* The next four need the lock. */

static void stop_if_decided(Runner *runner)
{
    const Sprt *const sprt = &runner->plan.settings->sprt;
    if (sprt_verdict(sprt, sprt_llr(sprt, &runner->tally->standing)) != VERDICT_UNDECIDED) {
        runner->decided = true;
        stop(runner);
    }
}

static void fail(Runner *runner, const Error *error)
{
    if (!runner->failed && error->code != ERROR_STOPPED) {
        runner->failed = true;
        runner->error = *error;
    }
    stop(runner);
}

static bool claim_game(Runner *runner, uint32_t *out)
{
    const MatchSettings *const settings = runner->plan.settings;
    while (runner->next_game < settings->games && !atomic_load(&runner->stop)) {
        *out = (uint32_t)runner->next_game;
        runner->next_game += *out % 2 == 0 ? 1 : 2 * (uint64_t)settings->shard.count - 1;
        if (!tally_has(runner->tally, *out)) {
            return true;
        }
    }
    return false;
}

static void accept_game(Runner *runner, const PlayedGame *game)
{
    /* Stopping cuts every wait short, which looks like a forfeit. A game that ends after the
     * verdict is dropped too: the test's error rates hold for the moment of its decision. */
    if (runner->decided || runner->failed ||
        (atomic_load(&runner->stop) && outcome_is_forfeit(game->outcome.reason))) {
        return;
    }
    Error error;
    if (runner->observer.game_over(game, runner->observer.context, &error) &&
        (tally_add(runner->tally, &game->outcome) || FAIL_MEMORY(&error))) {
        stop_if_decided(runner);
    } else {
        fail(runner, &error);
    }
}

static void work(void *argument)
{
    Worker *const worker = argument;
    Runner *const runner = worker->runner;
    PlayedGame *const game = &worker->game;
    monitor_lock(runner->monitor);
    while (claim_game(runner, &game->outcome.game)) {
        monitor_unlock(runner->monitor);
        Error error;
        const bool played = choose_opening(worker, game->outcome.game / 2, &error) &&
                            referee_play(worker->players, worker->ending_judge, game, &error);
        monitor_lock(runner->monitor);
        if (played) {
            accept_game(runner, game);
        } else {
            fail(runner, &error);
        }
    }
    monitor_unlock(runner->monitor);

    /* Here, so that slow engines use up their grace side by side. */
    release_players(worker);
    monitor_lock(runner->monitor);
    runner->busy_workers--;
    monitor_wake_all(runner->monitor);
    monitor_unlock(runner->monitor);
}

bool runner_play(Runner *runner, Tally *tally, Observer observer, Error *error)
{
    monitor_lock(runner->monitor);
    runner->tally = tally;
    runner->observer = observer;
    runner->next_game = 2 * (uint64_t)runner->plan.settings->shard.index;
    stop_if_decided(runner);

    uint32_t started = 0;
    for (; started < runner->worker_count; started++) {
        Worker *const worker = &runner->workers[started];
        worker->thread = thread_start(work, worker);
        if (worker->thread == NULL) {
            fail(runner, &(Error){"cannot start a thread for each game; lower --concurrency",
                                  ERROR_SYSTEM});
            break;
        }
    }
    for (runner->busy_workers = started; runner->busy_workers > 0;) {
        if (!observer.tick(&tally->standing, observer.context)) {
            stop(runner);
        }
        monitor_wait_for(runner->monitor, TICK_S);
    }
    monitor_unlock(runner->monitor);

    for (uint32_t i = 0; i < started; i++) {
        thread_join(runner->workers[i].thread);
    }
    *error = runner->error;
    return !runner->failed;
}
