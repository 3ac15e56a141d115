/* core.h - the calls that each compiled variant of the search offers to the code above it. */
#ifndef OUTFLANK_SEARCH_CORE_H
#define OUTFLANK_SEARCH_CORE_H

#include "board/position.h"
#include "board/score.h"
#include "eval/weights.h"
#include "platform/cpu.h"
#include "search/draft.h"
#include "search/pool.h"
#include "search/table.h"

/* Moves, without the passes between them. */
typedef struct {
    int32_t length;
    Square moves[BOARD_SQUARES_MAX];
} Variation;

typedef struct {
    size_t context_bytes;
    size_t bucket_bytes;

    /* Readies a worker for a search. Its context must be zeroed, or last prepared by this core.
     * `proving` says that its selective solves serve only to speed up an exact one. */
    void (*prepare)(Worker *worker, const Weights *weights, const Rules *rules, const Table *table,
                    bool proving);

    /* Both fail soft: a result at or below alpha is an upper bound, and one at or above beta a
     * lower bound. For `null_window`, beta is alpha + 1. `pv` fills `line` when its result is
     * neither. Results are meaningless once the pool has stopped. */
    Score (*null_window)(Worker *worker, const Position *position, Draft draft, Score alpha);
    Score (*pv)(Worker *worker, const Position *position, Draft draft, Score alpha, Score beta,
                Variation *line);

    StaticScore (*evaluate)(const Weights *weights, const Rules *rules, const Position *position);
    uint64_t (*perft)(const Rules *rules, const Position *position, int32_t depth);
} Core;

/* Returns the fastest core for `rules`. Requires cpu_supports(isa). */
const Core *core_select(Isa isa, const Rules *rules);

#endif
