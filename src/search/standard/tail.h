/* tail.h - the last empties of standard 8x8, where a solve spends most of its time.
 *
 * Always exact, on one thread, at a null window, and too quick to need interrupting.
 */
#ifndef OUTFLANK_SEARCH_TAIL_H
#define OUTFLANK_SEARCH_TAIL_H

#include "board/variant.h"
#include "board_kernels.h"

enum { TAIL_LIMIT = 11, TAIL_ROUT_LIMIT = 13, TAIL_CACHE_BITS = 13 };

typedef struct {
    Board board;
    uint32_t epoch;
    int8_t lower;
    int8_t upper;
} TailEntry;

typedef struct {
    uint64_t nodes;
    uint32_t epoch;
    /* Private, and small enough to stay near the core: the shared table is too slow for such
     * small proofs. */
    TailEntry cache[1 << TAIL_CACHE_BITS];
} Tail;

/* Clears the count of nodes, and the cache if `epoch` is new. */
static inline void tail_prepare(Tail *tail, const Geometry *geometry, uint32_t epoch)
{
    (void)geometry;
    tail->nodes = 0;
    tail->epoch = epoch;
}

/* Returns a bound on the final margin, in discs, that tells whether it is above `alpha`. Requires
 * at most TAIL_ROUT_LIMIT empties. */
#define tail_solve VARIANT_NAME(tail_solve)
int32_t tail_solve(Tail *tail, Board board, int32_t empties, int32_t alpha);

#endif
