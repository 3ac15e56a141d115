/* endgame.h - the last empties on a board of up to 8x8, under any rules. The contracts are in
 * ../standard/endgame.h.
 */
#ifndef OUTFLANK_SEARCH_ENDGAME_H
#define OUTFLANK_SEARCH_ENDGAME_H

#include "board/variant.h"
#include "board_kernels.h"
#include "search/bitboard/endgame_cache.h"

enum { ENDGAME_LIMIT = 11, ENDGAME_ROUT_LIMIT = 0, ENDGAME_EMPTIES_MAX = 16 };

typedef struct {
    uint64_t nodes;
    Geometry geometry;
    EndgameCache cache;
} Endgame;

static inline void endgame_prepare(Endgame *endgame, const Geometry *geometry, uint32_t epoch)
{
    endgame->nodes = 0;
    endgame->geometry = *geometry;
    endgame->cache.epoch = epoch;
}

static inline const Geometry *endgame_geometry(const Endgame *endgame)
{
    return &endgame->geometry;
}

#define endgame_solve VARIANT_NAME(endgame_solve)
int32_t endgame_solve(Endgame *endgame, Board board, int32_t empties, int32_t alpha);

#define endgame_solve_among VARIANT_NAME(endgame_solve_among)
int32_t endgame_solve_among(Endgame *endgame, Board board, Bits moves, int32_t empties,
                            int32_t alpha);

static inline int32_t endgame_solve_rout(Endgame *endgame, Board board, int32_t empties,
                                         int32_t alpha, bool expect_above)
{
    (void)expect_above;
    return endgame_solve(endgame, board, empties, alpha);
}

#endif
