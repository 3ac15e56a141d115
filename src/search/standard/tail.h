/* tail.h - the last empties of standard 8x8, where a solve spends most of its time.
 *
 * Always exact, on one thread, at a null window, and too quick to need interrupting.
 */
#ifndef OUTFLANK_SEARCH_TAIL_H
#define OUTFLANK_SEARCH_TAIL_H

#include "board/variant.h"
#include "board_kernels.h"
#include "search/standard/sketch.h"
#include "search/standard/tail_cache.h"

enum {
    TAIL_LIMIT = 11,      /* The search hands over every node from here, */
    TAIL_ROUT_LIMIT = 14, /* and routs from here. */
    TAIL_EMPTIES_MAX = 16,
};

typedef struct {
    uint64_t nodes;
    TailCache cache;
    Sketch sketch;
} Tail;

/* Clears the count of nodes, and the cache if `epoch` is new. */
static inline void tail_prepare(Tail *tail, const Geometry *geometry, uint32_t epoch)
{
    (void)geometry;
    tail->nodes = 0;
    tail->cache.epoch = epoch;
}

/* Returns a bound on the final margin, in discs, that tells whether it is above `alpha`. Requires
 * at most TAIL_EMPTIES_MAX empties. */
#define tail_solve VARIANT_NAME(tail_solve)
int32_t tail_solve(Tail *tail, Board board, int32_t empties, int32_t alpha);

/* The same as if only these `moves` were legal. Requires a move, and at least six empties. */
#define tail_solve_among VARIANT_NAME(tail_solve_among)
int32_t tail_solve_among(Tail *tail, Board board, Bits moves, int32_t empties, int32_t alpha);

/* The same as tail_solve(), and quicker if the margin lies far from `alpha` on the side that
 * `expect_above` says. A wrong guess costs only time. */
#define tail_solve_rout VARIANT_NAME(tail_solve_rout)
int32_t tail_solve_rout(Tail *tail, Board board, int32_t empties, int32_t alpha, bool expect_above);

#endif
