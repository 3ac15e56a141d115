/* analysis.c - the calls that search at full strength and leave the game as it is. */
#include <math.h>

#include "engine/engine.h"

static const double DEFAULT_MOVE_TIME_S = 1;
static const double PONDER_TIME_S = 3600; /* The opponent may have walked away. */
static const double NO_TIME_S = 1e-9;     /* Zero would mean no limit. */

typedef struct {
    Outflank *engine;
    const OutflankRequest *request;
} Relay;

static OutflankResult publish(Outflank *engine, const SearchResult *result)
{
    for (int32_t i = 0; i < result->line_count; i++) {
        const SearchLine *const line = &result->lines[i];
        engine->lines[i] = (OutflankLine){.score = score_in_discs(line->score),
                                          .depth = line->depth,
                                          .certainty_percent = line->certainty_percent,
                                          .exact = line->exact,
                                          .length = line->length,
                                          .moves = line->moves};
    }
    return (OutflankResult){engine->lines, result->line_count, result->nodes, result->seconds};
}

static void relay_progress(const SearchResult *so_far, void *context)
{
    const Relay *const relay = context;
    const OutflankResult result = publish(relay->engine, so_far);
    relay->request->progress(&result, relay->request->context);
}

static void apply_request(SearchLimits *limits, const OutflankRequest *request)
{
    if (request->seconds > 0 && (limits->seconds == 0 || request->seconds < limits->seconds)) {
        limits->seconds = request->seconds;
    }
    if (request->waited_s > 0) {
        if (limits->seconds > 0) {
            limits->seconds = fmax(limits->seconds - request->waited_s, NO_TIME_S);
        }
        limits->clock.remaining_s = fmax(limits->clock.remaining_s - request->waited_s, 0);
    }
}

SearchResult engine_search(Outflank *engine, SearchRequest search, SearchResources resources,
                           const OutflankRequest *request)
{
    Relay relay = {engine, request};
    search.stop = &engine->stop;
    if (request != NULL) {
        apply_request(&search.limits, request);
        search.progress = request->progress != NULL ? relay_progress : NULL;
        search.context = &relay;
    }
    searcher_configure(engine->searcher, resources);
    const SearchResult result = searcher_run(engine->searcher, &search);
    if (result.warning != NULL) {
        error_set(&engine->warning, "%s", result.warning);
        engine->has_warning = true;
    }
    return result;
}

SearchLimits engine_limits(const Outflank *engine, bool must_end)
{
    const Options *const options = &engine->options;
    SearchLimits limits = {
        .depth = options->depth, .nodes = options->nodes, .seconds = options->move_time_s};
    if (must_end && limits.depth == 0 && limits.nodes == 0 && limits.seconds == 0) {
        limits.seconds = DEFAULT_MOVE_TIME_S;
    }
    return limits;
}

static SearchRequest search_here(const Outflank *engine)
{
    return (SearchRequest){.rules = engine->game.rules, .position = *game_position(&engine->game)};
}

static bool score_moves(Outflank *engine, bool must_end, const OutflankRequest *request,
                        OutflankResult *out)
{
    SearchRequest search = search_here(engine);
    search.limits = engine_limits(engine, must_end);
    search.line_count = request != NULL ? int_clamp(request->line_count, 1, SEARCH_ALL_MOVES) : 1;
    const SearchResult result = engine_search(engine, search, engine->options.resources, request);
    if (result.line_count == 0) {
        return FAIL_MEMORY(&engine->error);
    }
    *out = publish(engine, &result);
    return true;
}

bool outflank_hint(Outflank *engine, const OutflankRequest *request, OutflankResult *out)
{
    return score_moves(engine, true, request, out);
}

bool outflank_analyze(Outflank *engine, const OutflankRequest *request, OutflankResult *out)
{
    return score_moves(engine, false, request, out);
}

bool outflank_solve(Outflank *engine, const OutflankRequest *request, OutflankResult *out)
{
    SearchRequest search = search_here(engine);
    search.exact_only = true;
    const SearchResult result = engine_search(engine, search, engine->options.resources, request);
    if (result.line_count == 0) {
        const bool timed = request != NULL && request->seconds > 0;
        return FAIL(&engine->error, "not solved: %s",
                    outflank_is_stopped(engine) ? "stopped"
                    : timed                     ? "out of time"
                                                : "out of memory");
    }
    *out = publish(engine, &result);
    return true;
}

bool outflank_can_ponder(const Outflank *engine)
{
    const Game *const game = &engine->game;
    return engine->options.ponder && engine->options.skill == SKILL_MAX &&
           position_equal(game_position(game), &engine->after_own_move) &&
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
    searcher_forget(engine->searcher);
}

double outflank_evaluate(Outflank *engine)
{
    const Game *const game = &engine->game;
    searcher_configure(engine->searcher, engine->options.resources);
    return score_in_discs(searcher_evaluate(engine->searcher, &game->rules, game_position(game)));
}

uint64_t outflank_perft(const Outflank *engine, int32_t depth)
{
    const Game *const game = &engine->game;
    return search_perft(engine->options.resources.isa, &game->rules, game_position(game),
                        int_max(depth, 0));
}
