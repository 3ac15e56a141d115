/* endgame.h - the last empties on a board of several words. The contracts are in
 * ../standard/endgame.h. */
#ifndef OUTFLANK_SEARCH_ENDGAME_H
#define OUTFLANK_SEARCH_ENDGAME_H

#include "board/variant.h"
#include "board_kernels.h"

enum { ENDGAME_LIMIT = 6, ENDGAME_ROUT_LIMIT = 0 };

typedef struct {
    uint64_t nodes;
    const Geometry *geometry;
} Endgame;

static inline void endgame_prepare(Endgame *endgame, const Geometry *geometry, uint32_t epoch)
{
    (void)epoch;
    *endgame = (Endgame){.geometry = geometry};
}

#define endgame_solve VARIANT_NAME(endgame_solve)
int32_t endgame_solve(Endgame *endgame, Board board, int32_t empties, int32_t alpha);

static inline int32_t endgame_solve_rout(Endgame *endgame, Board board, int32_t empties,
                                         int32_t alpha, bool expect_above)
{
    (void)expect_above;
    return endgame_solve(endgame, board, empties, alpha);
}

#endif
