/* analyst.h - fixed-depth searches on one thread, without iterative deepening or limits. */
#ifndef OUTFLANK_TRAIN_ANALYST_H
#define OUTFLANK_TRAIN_ANALYST_H

#include "search/aspiration.h"
#include "search/searcher.h"

typedef struct {
    Rules rules;
    const Weights *weights;
    const Core *core;
    Searcher *searcher;
    Pool *pool;
    size_t table_bytes;
    Variation line; /* From the last search. */
} Analyst;

/* Returns false if memory is short; the analyst must be released either way. */
bool analyst_create(Analyst *analyst, const Weights *weights, const Rules *rules,
                    size_t table_bytes);
void analyst_release(Analyst *analyst);

/* Makes what follows independent of all earlier searches. */
void analyst_forget(Analyst *analyst);

/* Depth 0 gives the static score. */
Score analyst_search(Analyst *analyst, const Position *position, Draft draft, Score guess);

/* Returns the exact score. With many empty squares, a selective solve runs first. */
Score analyst_solve(Analyst *analyst, const Position *position, int32_t empties, Score guess);

/* Returns the score of a search of depth 0, which includes the tempo. */
Score analyst_static_score(Analyst *analyst, const Position *position);

#endif
