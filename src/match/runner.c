#include "match/runner.h"

#include <stdlib.h>

#include "base/checksum.h"
#include "base/integer.h"
#include "platform/job_pool.h"
#include "platform/thread.h"

enum { FINGERPRINT_ROUNDS = 8 };

struct Runner {
    MatchPlan plan;
    MatchWorker *workers;
    uint32_t worker_count;
    atomic_bool stop;

    Monitor *monitor; /* Guards the rest. */
    Scoreboard *board;
    Observer observer;
    uint32_t next_game;
    bool decided;
    bool failed;
    Error error;
};

Runner *runner_create(MatchPlan plan, Error *error)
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
        ready = match_worker_init(&runner->workers[runner->worker_count++], &runner->plan,
                                  &runner->stop, error);
    }
    if (!ready) {
        runner_destroy(runner);
        return NULL;
    }
    return runner;
}

void runner_destroy(Runner *runner)
{
    if (runner == NULL) {
        return;
    }
    for (uint32_t i = 0; i < runner->worker_count; i++) {
        match_worker_release(&runner->workers[i]);
    }
    free(runner->workers);
    monitor_destroy(runner->monitor);
    free(runner);
}

uint64_t runner_fingerprint(Runner *runner)
{
    const Text *const listed = &runner->plan.openings->lines;
    Text sample = {0};
    for (uint32_t round = 0; listed->length == 0 && round < FINGERPRINT_ROUNDS; round++) {
        Opening opening;
        if (opening_generate(runner->plan.settings, runner->workers[0].opening_judge, round,
                             &opening, NULL)) {
            opening_append(&sample, runner->plan.settings->rules.size, &opening);
        }
    }
    const Text *const text = listed->length > 0 ? listed : &sample;
    const uint64_t sum = checksum_add(CHECKSUM_START, text->bytes, text->length);
    text_release(&sample);
    return sum;
}

bool runner_admit(Runner *runner, Identity identities[], Error *error)
{
    return match_worker_admit(&runner->workers[0], identities, error);
}

uint64_t runner_cores_wanted(const Runner *runner)
{
    return match_worker_cores(&runner->workers[0]) * runner->worker_count;
}

const Player *runner_player(const Runner *runner, uint32_t engine)
{
    return &runner->workers[0].players[engine];
}

static void stop(Runner *runner)
{
    atomic_store(&runner->stop, true);
    for (uint32_t i = 0; i < runner->worker_count; i++) {
        outflank_stop(runner->workers[i].ending_judge);
    }
}

/* The next four need the lock once the workers have started. */

static void stop_if_decided(Runner *runner)
{
    const Sprt *const sprt = &runner->plan.settings->sprt;
    const Standing *const standing = &runner->board->tallies[0].standing;
    if (sprt_verdict(sprt, sprt_llr(sprt, standing)) != VERDICT_UNDECIDED ||
        sprt_is_stalled(sprt, standing)) {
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
    const Schedule schedule = settings->schedule;
    const uint32_t end = (settings->games + 1) / 2 * 2 * schedule_pairing_count(schedule);
    while (runner->next_game < end && !atomic_load(&runner->stop)) {
        *out = runner->next_game++;
        if (shard_holds(settings->shard, schedule_round_of(schedule, *out)) &&
            schedule_pairing_game(schedule, *out) < settings->games &&
            !scoreboard_has(runner->board, *out)) {
            return true;
        }
    }
    return false;
}

static void accept_game(Runner *runner, const PlayedGame *game)
{
    /* A game that was stopped is dropped, since its cut-short wait would look like a forfeit. A
     * game that ends after the verdict is dropped too: the test's error rates hold for the moment
     * of its decision. */
    if (runner->decided || runner->failed ||
        (atomic_load(&runner->stop) && outcome_is_forfeit(game->outcome.reason))) {
        return;
    }
    Error error;
    if (runner->observer.game_over(game, runner->observer.context, &error) &&
        scoreboard_add(runner->board, &game->outcome, &error)) {
        stop_if_decided(runner);
    } else {
        fail(runner, &error);
    }
}

/* Each job is one worker's whole match. Games are recorded as they end, not in their order, so
 * that a crash loses none that was finished. */
static void work(uint64_t job, uint32_t thread, void *context)
{
    (void)thread;
    Runner *const runner = context;
    MatchWorker *const worker = &runner->workers[job];
    monitor_lock(runner->monitor);
    for (uint32_t number = 0; claim_game(runner, &number);) {
        monitor_unlock(runner->monitor);
        Error error;
        const bool played = match_worker_play(worker, number, &error);
        monitor_lock(runner->monitor);
        if (played) {
            accept_game(runner, &worker->game);
        } else {
            fail(runner, &error);
        }
    }
    monitor_unlock(runner->monitor);

    /* Each thread ends its own engines, so that the waits for them to quit overlap. */
    match_worker_rest(worker);
}

static void watch(void *context)
{
    Runner *const runner = context;
    monitor_lock(runner->monitor);
    if (!runner->observer.tick(runner->board, runner->observer.context)) {
        stop(runner);
    }
    monitor_unlock(runner->monitor);
}

bool runner_play(Runner *runner, Scoreboard *board, Observer observer, Error *error)
{
    runner->board = board;
    runner->observer = observer;
    stop_if_decided(runner);
    JobPool *const pool = job_pool_create(&(JobPlan){.workers = runner->worker_count,
                                                     .window = runner->worker_count + 1,
                                                     .run = work,
                                                     .watch = watch,
                                                     .context = runner});
    if (pool == NULL) {
        return FAIL_MEMORY(error);
    }
    for (uint32_t i = 0; i < runner->worker_count; i++) {
        job_pool_add(pool);
    }
    job_pool_destroy(pool);
    *error = runner->error;
    return !runner->failed;
}
