/* tail.h - the last empties on any board. The contracts are in ../standard/tail.h. */
#ifndef OUTFLANK_SEARCH_TAIL_H
#define OUTFLANK_SEARCH_TAIL_H

#include "board/variant.h"
#include "board_kernels.h"

enum { TAIL_LIMIT = 6, TAIL_ROUT_LIMIT = 0 };

typedef struct {
    uint64_t nodes;
    const Geometry *geometry;
} Tail;

static inline void tail_prepare(Tail *tail, const Geometry *geometry, uint32_t epoch)
{
    (void)epoch;
    *tail = (Tail){.geometry = geometry};
}

#define tail_solve VARIANT_NAME(tail_solve)
int32_t tail_solve(Tail *tail, Board board, int32_t empties, int32_t alpha);

static inline int32_t tail_solve_rout(Tail *tail, Board board, int32_t empties, int32_t alpha,
                                      bool expect_above)
{
    (void)expect_above;
    return tail_solve(tail, board, empties, alpha);
}

#endif
