#include "engine/run.h"

#include <math.h>

#include "engine/supply.h"

static const double DEFAULT_MOVE_TIME_S = 1;
static const double NO_TIME_S = 1e-9; /* Zero would mean no limit. */

typedef struct {
    Outflank *engine;
    const OutflankRequest *request;
} Relay;

OutflankResult engine_publish(Outflank *engine, const SearchResult *result)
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
    const OutflankResult result = engine_publish(relay->engine, so_far);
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
    if (!engine_supply_weights(engine, &search.rules)) {
        return (SearchResult){0};
    }
    Relay relay = {engine, request};
    search.stop = &engine->stop;
    if (request != NULL) {
        apply_request(&search.limits, request);
        search.progress = request->progress != NULL ? relay_progress : NULL;
        search.context = &relay;
    }
    searcher_configure(engine->searcher, resources);
    const SearchResult result = searcher_run(engine->searcher, &search);
    engine_warn(engine, result.warning);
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
