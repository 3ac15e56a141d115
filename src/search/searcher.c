/* searcher.c - owns the table and the threads, and readies them for each search. */
#include "search/searcher.h"

#include <math.h>
#include <stdlib.h>

#include "eval/network_copy.h"
#include "platform/time.h"
#include "search/deepening.h"
#include "search/tuning.h"

struct Searcher {
    const Weights *weights;
    SearchResources resources;
    Rules rules; /* Those that the table's entries are for. */
    Table table;
    const Core *core;
    Pool *pool;
    Root *root;
    double seconds_searched;
    const char *warning;
};

Searcher *searcher_create(const Weights *weights)
{
    Searcher *const searcher = malloc(sizeof *searcher);
    if (searcher != NULL) {
        *searcher = (Searcher){.weights = weights, .resources = {.threads = 1, .hash_mib = 16}};
    }
    return searcher;
}

static void release_pool(Searcher *searcher)
{
    pool_destroy(searcher->pool);
    searcher->pool = NULL;
}

void searcher_destroy(Searcher *searcher)
{
    if (searcher != NULL) {
        release_pool(searcher);
        table_release(&searcher->table);
        free(searcher->root);
        free(searcher);
    }
}

void searcher_configure(Searcher *searcher, SearchResources resources)
{
    if (resources.threads != searcher->resources.threads) {
        release_pool(searcher);
    }
    if (resources.hash_mib != searcher->resources.hash_mib) {
        table_release(&searcher->table);
    }
    searcher->resources = resources;
}

void searcher_forget(Searcher *searcher)
{
    table_forget(&searcher->table);
}

static bool acquire_pool(Searcher *searcher, uint32_t threads)
{
    if (searcher->pool == NULL) {
        searcher->pool = pool_create(threads, searcher->core->context_bytes);
        if (searcher->pool != NULL && searcher->pool->size < searcher->resources.threads) {
            searcher->warning = "could not start every thread; searching with fewer";
        }
    }
    return searcher->pool != NULL;
}

static bool acquire_table(Searcher *searcher)
{
    const uint64_t bytes = (uint64_t)searcher->resources.hash_mib << 20;
    if (searcher->table.memory == NULL &&
        table_reserve(&searcher->table, bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX) &&
        searcher->table.bytes < bytes) {
        searcher->warning = "not enough memory for the hash option; using a smaller table";
    }
    return searcher->table.memory != NULL;
}

/* The threads are made before the table, which can shrink to whatever memory is left. If they leave
 * none, it falls back to one thread. */
static bool acquire(Searcher *searcher, const Core *core)
{
    if (core != searcher->core) {
        release_pool(searcher);
        searcher->core = core;
    }
    if (searcher->root == NULL) {
        searcher->root = malloc(sizeof *searcher->root);
    }
    if (searcher->root == NULL) {
        return false;
    }
    if (acquire_pool(searcher, searcher->resources.threads) && acquire_table(searcher)) {
        return true;
    }
    release_pool(searcher);
    table_release(&searcher->table);
    return acquire_pool(searcher, 1) && acquire_table(searcher);
}

Pool *searcher_prepare(Searcher *searcher, const Rules *rules, size_t useful_bytes, bool proving)
{
    const Core *const core = core_select(searcher->resources.isa, rules);
    if (!rules_play_alike(rules, &searcher->rules)) {
        searcher->rules = *rules;
        searcher_forget(searcher);
    }
    if (!acquire(searcher, core)) {
        return NULL;
    }
    if (!table_begin(&searcher->table, core->bucket_bytes, useful_bytes)) {
        /* The generations have wrapped round, and the workers' caches use them too. */
        release_pool(searcher);
        if (!acquire(searcher, core)) {
            return NULL;
        }
    }
    Pool *const pool = searcher->pool;
    const Weights weights = network_copy_apply(searcher->weights);
    pool_begin(pool);
    for (uint32_t i = 0; i < pool->size; i++) {
        core->prepare(&pool->workers[i], &weights, rules, &searcher->table, proving);
    }
    return pool;
}

bool searcher_ready(Searcher *searcher, const Rules *rules, const char **warning)
{
    const bool ready = acquire(searcher, core_select(searcher->resources.isa, rules));
    *warning = searcher->warning;
    searcher->warning = NULL;
    return ready;
}

/* Returns roughly how much table a search can fill, erring on the large side. */
static size_t useful_table_bytes(const Searcher *searcher, const SearchRequest *request,
                                 Budget budget, int32_t empties)
{
    const SearchLimits *const limits = &request->limits;
    const double bytes_per_second = 256e6 * searcher->resources.threads;
    const GameTuning *const tuning = tuning_of(&request->rules);
    double bytes = fmin(budget.limit_s * bytes_per_second,
                        ldexp(1, int_min(empties + tuning->table_doublings, 60)));
    if (limits->depth > 0 && limits->depth < empties) {
        const int32_t lines = int_clamp(request->line_count, 1, 8);
        bytes = fmin(bytes, ldexp(lines, int_min(limits->depth / tuning->table_plies + 12, 60)));
    }
    if (limits->nodes > 0) {
        bytes = fmin(bytes, 32.0 * (double)limits->nodes);
    }
    return bytes < (double)(SIZE_MAX / 2) ? (size_t)bytes + 1 : SIZE_MAX;
}

/* Readies memory for a search, and returns how much of the table it is to use. A page's first touch
 * can take milliseconds, and a search spreads over hundreds of pages between two looks at the
 * clock. So a timed search uses only the pages that there was time to touch beforehand. */
static size_t warm_up(Searcher *searcher, const SearchRequest *request, Budget budget,
                      double start_s)
{
    static const double WORTH_A_COPY_S = 0.1;
    const Rules *const rules = &request->rules;
    const double deadline_s = start_s + budget_planned_s(&budget) * CLOCK_WARMING_PERCENT / 100;
    size_t bytes =
        useful_table_bytes(searcher, request, budget, position_empties(rules, &request->position));
    if (!acquire(searcher, core_select(searcher->resources.isa, rules))) {
        return bytes;
    }
    if (budget.limit_s < HUGE_VAL) {
        bytes = table_warm(&searcher->table, bytes, deadline_s, request->stop);
    }
    if (rules_are_standard(rules) &&
        (bytes >= NETWORK_BYTES_MAX || searcher->seconds_searched >= WORTH_A_COPY_S)) {
        network_copy_advance(searcher->weights, deadline_s);
    }
    return bytes;
}

SearchResult searcher_run(Searcher *searcher, const SearchRequest *request)
{
    const double start_s = time_now_s();
    const Rules *const rules = &request->rules;
    const Budget budget =
        budget_for_move(&request->limits, rules, position_empties(rules, &request->position));
    const size_t useful_bytes = warm_up(searcher, request, budget, start_s);

    SearchResult result = {.warning = "not enough memory to search"};
    Pool *const pool = searcher_prepare(searcher, rules, useful_bytes, request->exact_only);
    if (pool != NULL) {
        root_begin(searcher->root, searcher->core, pool, request);
        result = deepening_run(searcher->root, request, budget, start_s);
        result.warning = searcher->warning;
        searcher->seconds_searched += result.seconds;
    }
    searcher->warning = NULL;
    return result;
}

Score searcher_evaluate(Searcher *searcher, const Rules *rules, const Position *position)
{
    if (position_is_over(rules, position)) {
        return position_margin(rules, position, position->to_move) * SCORE_DISC;
    }
    return core_select(searcher->resources.isa, rules)
        ->evaluate(searcher->weights, rules, position)
        .score;
}

uint64_t search_perft(Isa isa, const Rules *rules, const Position *position, int32_t depth)
{
    return core_select(isa, rules)->perft(rules, position, depth);
}
