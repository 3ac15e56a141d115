#include "match/worker.h"

#include <stdlib.h>

/* Idle engines are kept running because they are slow to start, but only so many, because they take
 * memory. */
enum { RUNNING_ENGINES_MAX = 8 };

bool match_worker_init(MatchWorker *worker, const MatchPlan *plan, const atomic_bool *stop,
                       Error *error)
{
    *worker = (MatchWorker){.plan = plan, .opening_round = UINT32_MAX};
    worker->players = calloc(plan->settings->schedule.engines, sizeof *worker->players);
    if (worker->players == NULL) {
        return FAIL_MEMORY(error);
    }
    for (uint32_t engine = 0; engine < plan->settings->schedule.engines; engine++) {
        Player *const player = &worker->players[engine];
        if (!player_init(player, plan->settings, engine, stop, plan->trace, error)) {
            return referee_blame(player, error);
        }
    }
    worker->opening_judge = judge_for_openings(&plan->settings->rules, error);
    worker->ending_judge = judge_for_endings(&plan->settings->rules, error);
    return worker->opening_judge != NULL && worker->ending_judge != NULL;
}

void match_worker_rest(MatchWorker *worker)
{
    const uint32_t engines = worker->plan->settings->schedule.engines;
    for (uint32_t engine = 0; worker->players != NULL && engine < engines; engine++) {
        player_release(&worker->players[engine]);
    }
}

void match_worker_release(MatchWorker *worker)
{
    match_worker_rest(worker);
    free(worker->players);
    outflank_destroy(worker->opening_judge);
    outflank_destroy(worker->ending_judge);
}

/* Has idle engines quit until there is room for those of `pairing`. */
static void make_room(MatchWorker *worker, Pairing pairing)
{
    uint32_t running = SIDE_COUNT;
    for (uint32_t engine = 0; engine < worker->plan->settings->schedule.engines; engine++) {
        Player *const player = &worker->players[engine];
        const bool idle =
            engine != pairing.engines[SIDE_FIRST] && engine != pairing.engines[SIDE_SECOND];
        if (idle && player_is_running(player) && ++running > RUNNING_ENGINES_MAX) {
            player_quit(player);
        }
    }
}

bool match_worker_admit(MatchWorker *worker, Identity identities[], Error *error)
{
    /* If any opening is a position, an engine that cannot take one must be found out now. */
    const Opening trial = {.is_position = worker->plan->openings->has_positions,
                           .start = settings_start(worker->plan->settings)};
    for (uint32_t engine = 0; engine < worker->plan->settings->schedule.engines; engine++) {
        Player *const player = &worker->players[engine];
        make_room(worker, (Pairing){{0, engine}});
        player_find_files(player);
        if (!referee_admit(player, &trial, error)) {
            return false;
        }
        player_drop_written_files(player);
        identities[engine] = player->identity;
    }
    return true;
}

uint64_t match_worker_cores(const MatchWorker *worker)
{
    const Schedule schedule = worker->plan->settings->schedule;
    uint64_t most = 0;
    for (uint32_t game = 0; game < 2 * schedule_pairing_count(schedule); game++) {
        const Player *const players = worker->players;
        const Player *const mover = &players[schedule_engine(schedule, game, COLOUR_BLACK)];
        const Player *const waiter = &players[schedule_engine(schedule, game, COLOUR_WHITE)];
        const uint64_t busy = (uint64_t)mover->threads + (waiter->ponders ? waiter->threads : 0);
        most = busy > most ? busy : most;
    }
    return most;
}

static bool make_opening(const MatchWorker *worker, uint32_t round, Opening *out, Error *error)
{
    const MatchPlan *const plan = worker->plan;
    const MatchSettings *const settings = plan->settings;
    if (plan->openings->count > 0) {
        return opening_list_get(plan->openings, settings, round, out, error);
    }
    const char *const played = played_openings_find(plan->played, round);
    const Position start = settings_start(settings);
    return (played != NULL && opening_parse(played, &settings->rules, &start, out, NULL)) ||
           opening_generate(settings, worker->opening_judge, round, out, error);
}

bool match_worker_play(MatchWorker *worker, uint32_t number, Error *error)
{
    const Schedule schedule = worker->plan->settings->schedule;
    PlayedGame *const game = &worker->game;
    const uint32_t round = schedule_round_of(schedule, number);
    if (round != worker->opening_round && !make_opening(worker, round, &game->opening, error)) {
        return false;
    }
    worker->opening_round = round;
    game->outcome.game = number;
    make_room(worker, schedule_pairing(schedule, schedule_pairing_of(schedule, number)));
    if (!referee_play(worker->players, worker->ending_judge, game, error)) {
        return false;
    }
    game->outcome.moves_checksum = opening_game_checksum(
        &game->opening, worker->plan->settings->rules.size, &game->transcript);
    return true;
}
