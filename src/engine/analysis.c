/* analysis.c - the calls that search at full strength and leave the game as it is. */
#include <math.h>

#include "engine/run.h"
#include "engine/supply.h"

/* Pondering ends after this long, in case the opponent has walked away. */
static const double PONDER_TIME_S = 3600;

static SearchRequest search_here(const Outflank *engine)
{
    return (SearchRequest){.rules = engine->game.rules, .position = *game_position(&engine->game)};
}

static bool restrict_moves(Outflank *engine, const OutflankSearch *wish, SearchRequest *search)
{
    if (wish->move_count < 0 || (wish->move_count > 0 && wish->moves == NULL)) {
        return FAIL(&engine->error, "invalid argument: the moves do not match their count");
    }
    for (int32_t i = 0; i < wish->move_count; i++) {
        const Square move = wish->moves[i];
        if (!engine_check_move(engine, move)) {
            return false;
        }
        if (move != SQUARE_PASS) {
            set_add(&search->only, move);
        }
    }
    return true;
}

static uint64_t tighter(uint64_t limit, uint64_t other)
{
    return limit == 0 || (other != 0 && other < limit) ? other : limit;
}

static SearchLimits limits_for(const Outflank *engine, const OutflankSearch *wish)
{
    const uint64_t depth = (uint64_t)int_clamp(wish->depth, 0, SEARCH_DEPTH_MAX);
    const bool must_end = wish->task == OUTFLANK_TASK_HINT && depth == 0 && wish->nodes == 0;
    SearchLimits limits = {0};
    if (wish->task < OUTFLANK_TASK_SOLVE) {
        limits = engine_limits(engine, must_end);
    }
    limits.depth = (int32_t)tighter((uint64_t)limits.depth, depth);
    limits.nodes = tighter(limits.nodes, wish->nodes);
    return limits;
}

static bool explain_no_result(Outflank *engine, const SearchRequest *search,
                              const SearchResult *result)
{
    if (!search->exact_only) {
        return FAIL_MEMORY(&engine->error);
    }
    if (result->lines == NULL) {
        return FAIL_AS(&engine->error, ERROR_MEMORY, "not solved: out of memory");
    }
    const bool limited = search->limits.nodes > 0 || search->limits.depth > 0;
    return FAIL_AS(&engine->error, ERROR_STOPPED, "not solved: %s",
                   outflank_is_stopped(engine) ? "stopped"
                   : limited                   ? "a limit came first"
                                               : "out of time");
}

bool outflank_search(Outflank *engine, const OutflankSearch *search, OutflankResult *out)
{
    const OutflankSearch wish = search != NULL ? *search : (OutflankSearch){0};
    SearchRequest request = search_here(engine);
    if (!restrict_moves(engine, &wish, &request) ||
        !engine_supply_weights(engine, &request.rules)) {
        return false;
    }
    if ((uint32_t)wish.task > OUTFLANK_TASK_WLD) {
        return FAIL(&engine->error, "invalid argument: an unknown task");
    }
    request.limits = limits_for(engine, &wish);
    request.line_count = int_clamp(wish.request.line_count, 1, SEARCH_ALL_MOVES);
    request.exact_only = wish.task >= OUTFLANK_TASK_SOLVE;
    request.sign_only = wish.task == OUTFLANK_TASK_WLD;
    request.whole_iterations = wish.one_depth;

    const SearchResult result =
        engine_search(engine, request, engine->options.resources, &wish.request);
    if (result.line_count == 0) {
        return explain_no_result(engine, &request, &result);
    }
    *out = engine_publish(engine, &result);
    return true;
}

static OutflankSearch search_for(OutflankTask task, const OutflankRequest *request)
{
    return (OutflankSearch){.task = task,
                            .request = request != NULL ? *request : (OutflankRequest){0}};
}

bool outflank_hint(Outflank *engine, const OutflankRequest *request, OutflankResult *out)
{
    const OutflankSearch search = search_for(OUTFLANK_TASK_HINT, request);
    return outflank_search(engine, &search, out);
}

bool outflank_analyze(Outflank *engine, const OutflankRequest *request, OutflankResult *out)
{
    const OutflankSearch search = search_for(OUTFLANK_TASK_ANALYZE, request);
    return outflank_search(engine, &search, out);
}

bool outflank_solve(Outflank *engine, const OutflankRequest *request, OutflankResult *out)
{
    const OutflankSearch search = search_for(OUTFLANK_TASK_SOLVE, request);
    return outflank_search(engine, &search, out);
}

bool outflank_prepare(Outflank *engine)
{
    if (!engine_supply_weights(engine, &engine->game.rules)) {
        return false;
    }
    const char *warning = NULL;
    searcher_configure(engine->searcher, engine->options.resources);
    const bool ready = searcher_ready(engine->searcher, &engine->game.rules, &warning);
    engine_warn(engine, warning);
    return ready || FAIL_MEMORY(&engine->error);
}

const char *outflank_isa(const Outflank *engine)
{
    return cpu_isa_name(cpu_resolve(engine->options.resources.isa));
}

bool outflank_can_ponder(const Outflank *engine)
{
    const Game *const game = &engine->game;
    return engine->options.ponder == PONDER_ON && engine->options.skill == SKILL_FULL &&
           engine->choice.made && position_equal(game_position(game), &engine->choice.after) &&
           !position_is_over(&game->rules, game_position(game));
}

void outflank_ponder(Outflank *engine)
{
    /* Searching for the opponent needs no guess at its move: the reply that looks best gets most
     * of the effort, and the table keeps what was learned about the others too. */
    if (outflank_can_ponder(engine)) {
        SearchRequest search = search_here(engine);
        search.limits.seconds = PONDER_TIME_S;
        engine_search(engine, search, engine->options.resources, NULL);
    }
}

void outflank_stop(Outflank *engine)
{
    atomic_store(&engine->stop, true);
}

void outflank_resume(Outflank *engine)
{
    atomic_store(&engine->stop, false);
}

bool outflank_is_stopped(const Outflank *engine)
{
    return atomic_load(&engine->stop);
}

void outflank_clear_cache(Outflank *engine)
{
    engine->advice.count = 0;
    searcher_forget(engine->searcher);
}

double outflank_evaluate(Outflank *engine)
{
    const Game *const game = &engine->game;
    if (!engine_supply_weights(engine, &game->rules)) {
        return (double)NAN;
    }
    searcher_configure(engine->searcher, engine->options.resources);
    return score_in_discs(searcher_evaluate(engine->searcher, &game->rules, game_position(game)));
}

uint64_t outflank_perft(const Outflank *engine, int32_t depth)
{
    const Game *const game = &engine->game;
    return search_perft(engine->options.resources.isa, &game->rules, game_position(game),
                        int_max(depth, 0));
}
