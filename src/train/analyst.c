#include "train/analyst.h"

#include "search/tuning.h"

bool analyst_create(Analyst *analyst, const Weights *weights, const Rules *rules,
                    size_t table_bytes)
{
    *analyst = (Analyst){.rules = *rules,
                         .weights = weights,
                         .core = core_select(ISA_AUTO, rules),
                         .searcher = searcher_create(weights),
                         .table_bytes = table_bytes};
    if (analyst->searcher != NULL) {
        analyst_forget(analyst);
    }
    return analyst->pool != NULL;
}

void analyst_release(Analyst *analyst)
{
    searcher_destroy(analyst->searcher);
}

void analyst_forget(Analyst *analyst)
{
    searcher_forget(analyst->searcher);
    analyst->pool =
        searcher_prepare(analyst->searcher, &analyst->rules, analyst->table_bytes, true);
}

Score analyst_search(Analyst *analyst, const Position *position, Draft draft, Score guess)
{
    return aspiration_search(analyst->core, &analyst->pool->workers[0], &analyst->rules, position,
                             draft, guess, &analyst->line);
}

Score analyst_static_score(Analyst *analyst, const Position *position)
{
    const int32_t empties = position_empties(&analyst->rules, position);
    return analyst_search(analyst, position, draft_make(empties, 0, SELECTIVITY_73), 0);
}

Score analyst_solve(Analyst *analyst, const Position *position, int32_t empties, Score guess)
{
    if (empties >= tuning_of(&analyst->rules)->selective_from[SELECTIVITY_73]) {
        guess =
            analyst_search(analyst, position, draft_make(empties, empties, SELECTIVITY_73), guess);
    }
    return analyst_search(analyst, position, draft_make(empties, empties, SELECTIVITY_NONE), guess);
}
