#include "match/runner.h"

#include <stdlib.h>

#include "base/integer.h"
#include "match/checksum.h"
#include "platform/thread.h"

static const double TICK_S = 0.05;

enum {
    FINGERPRINT_ROUNDS = 8,
    RUNNING_ENGINES_MAX = 8, /* For each worker. Engines are slow to start, but take memory. */
};

/* One game at a time, between engines of its own. */
typedef struct {
    Runner *runner;
    Thread *thread;
    Outflank *opening_judge;
    Outflank *ending_judge;
    Player *players; /* One for each engine. */
    PlayedGame game;
    uint32_t opening_round; /* Whose opening `game` holds; UINT32_MAX at first. */
} Worker;

struct Runner {
    RunnerPlan plan;
    Worker *workers;
    uint32_t worker_count;
    atomic_bool stop;
    const PlayedOpenings *played; /* NULL before the games. */

    Monitor *monitor; /* Guards the rest. */
    Scoreboard *board;
    Observer observer;
    uint32_t next_game;
    uint32_t busy_workers;
    bool decided;
    bool failed;
    Error error;
};

static bool init_worker(Worker *worker, Runner *runner, Error *error)
{
    const RunnerPlan *const plan = &runner->plan;
    *worker = (Worker){.runner = runner, .opening_round = UINT32_MAX};
    worker->players = calloc(plan->settings->schedule.engines, sizeof *worker->players);
    if (worker->players == NULL) {
        return FAIL_MEMORY(error);
    }
    for (uint32_t engine = 0; engine < plan->settings->schedule.engines; engine++) {
        Player *const player = &worker->players[engine];
        if (!player_init(player, plan->settings, engine, &runner->stop, plan->trace, error)) {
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
    const uint32_t engines = worker->runner->plan.settings->schedule.engines;
    for (uint32_t engine = 0; worker->players != NULL && engine < engines; engine++) {
        player_release(&worker->players[engine]);
    }
}

void runner_destroy(Runner *runner)
{
    if (runner == NULL) {
        return;
    }
    for (uint32_t i = 0; i < runner->worker_count; i++) {
        release_players(&runner->workers[i]);
        free(runner->workers[i].players);
        outflank_destroy(runner->workers[i].opening_judge);
        outflank_destroy(runner->workers[i].ending_judge);
    }
    free(runner->workers);
    monitor_destroy(runner->monitor);
    free(runner);
}

static bool make_opening(const Worker *worker, uint32_t round, Opening *out, Error *error)
{
    const Runner *const runner = worker->runner;
    const MatchSettings *const settings = runner->plan.settings;
    if (runner->plan.openings->count > 0) {
        return opening_list_get(runner->plan.openings, settings, round, out, error);
    }
    const char *const played =
        runner->played != NULL ? played_openings_find(runner->played, round) : NULL;
    const Position start = settings_start(settings);
    return (played != NULL && opening_parse(played, &settings->rules, &start, out, NULL)) ||
           opening_generate(settings, worker->opening_judge, round, out, error);
}

uint64_t runner_fingerprint(Runner *runner)
{
    const Text *const listed = &runner->plan.openings->lines;
    Text sample = {0};
    for (uint32_t round = 0; listed->length == 0 && round < FINGERPRINT_ROUNDS; round++) {
        Opening opening;
        if (make_opening(&runner->workers[0], round, &opening, NULL)) {
            opening_append(&sample, runner->plan.settings->rules.size, &opening);
        }
    }
    const Text *const text = listed->length > 0 ? listed : &sample;
    const uint64_t sum = checksum_add(CHECKSUM_START, text->bytes, text->length);
    text_release(&sample);
    return sum;
}

/* Has idle engines quit until there is room for those of `pairing`. */
static void make_room(Worker *worker, Pairing pairing)
{
    uint32_t running = SIDE_COUNT;
    for (uint32_t engine = 0; engine < worker->runner->plan.settings->schedule.engines; engine++) {
        Player *const player = &worker->players[engine];
        const bool idle =
            engine != pairing.engines[SIDE_FIRST] && engine != pairing.engines[SIDE_SECOND];
        if (idle && player_is_running(player) && ++running > RUNNING_ENGINES_MAX) {
            player_quit(player);
        }
    }
}

bool runner_admit(Runner *runner, Identity identities[], Error *error)
{
    /* If any opening is a position, an engine that cannot take one must be found out now. */
    const Opening trial = {.is_position = runner->plan.openings->has_positions,
                           .start = settings_start(runner->plan.settings)};
    Worker *const worker = &runner->workers[0];
    for (uint32_t engine = 0; engine < runner->plan.settings->schedule.engines; engine++) {
        Player *const player = &worker->players[engine];
        make_room(worker, (Pairing){{0, engine}});
        if (!referee_admit(player, &trial, error)) {
            return false;
        }
        player_read_program(player);
        identities[engine] = player->identity;
    }
    return true;
}

uint64_t runner_cores_wanted(const Runner *runner)
{
    const Schedule schedule = runner->plan.settings->schedule;
    uint64_t most = 0;
    for (uint32_t game = 0; game < 2 * schedule_pairing_count(schedule); game++) {
        const Player *const players = runner->workers[0].players;
        const Player *const mover = &players[schedule_engine(schedule, game, COLOUR_BLACK)];
        const Player *const waiter = &players[schedule_engine(schedule, game, COLOUR_WHITE)];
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
    if (sprt_verdict(sprt, sprt_llr(sprt, &runner->board->tallies[0].standing)) !=
        VERDICT_UNDECIDED) {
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
    /* Stopping cuts every wait short, which looks like a forfeit. A game that ends after the
     * verdict is dropped too: the test's error rates hold for the moment of its decision. */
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

static bool play_game(Worker *worker, Error *error)
{
    const Schedule schedule = worker->runner->plan.settings->schedule;
    PlayedGame *const game = &worker->game;
    const uint32_t round = schedule_round_of(schedule, game->outcome.game);
    if (round != worker->opening_round && !make_opening(worker, round, &game->opening, error)) {
        return false;
    }
    worker->opening_round = round;
    make_room(worker,
              schedule_pairing(schedule, schedule_pairing_of(schedule, game->outcome.game)));
    return referee_play(worker->players, worker->ending_judge, game, error);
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
        const bool played = play_game(worker, &error);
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

bool runner_play(Runner *runner, Scoreboard *board, const PlayedOpenings *played, Observer observer,
                 Error *error)
{
    monitor_lock(runner->monitor);
    runner->board = board;
    runner->played = played;
    runner->observer = observer;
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
        if (!observer.tick(board, observer.context)) {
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
