/* endgame.h - the last empties of standard 8x8, where a solve spends most of its time.
 *
 * Always exact, on one thread, at a null window, and too quick to need interrupting.
 */
#ifndef OUTFLANK_SEARCH_ENDGAME_H
#define OUTFLANK_SEARCH_ENDGAME_H

#include "board/variant.h"
#include "board_kernels.h"
#include "search/bitboard/endgame_cache.h"
#include "search/standard/sketch.h"

/* The sizes of proofs have been fitted for this game alone; see forecast.h. */
#define ENDGAME_HAS_FORECASTS

enum {
    ENDGAME_LIMIT = 10,      /* The search hands over every node from here, */
    ENDGAME_ROUT_LIMIT = 15, /* and routs from here. */
    ENDGAME_EMPTIES_MAX = 16,
};

typedef struct {
    uint64_t nodes;
    EndgameCache cache;
    Sketch sketch;
} Endgame;

/* Clears the count of nodes, and the cache if `epoch` is new. */
static inline void endgame_prepare(Endgame *endgame, const Geometry *geometry, uint32_t epoch)
{
    (void)geometry;
    endgame->nodes = 0;
    endgame->cache.epoch = epoch;
}

static inline const Geometry *endgame_geometry(const Endgame *endgame)
{
    (void)endgame;
    return NULL;
}

/* Returns a bound on the final margin, in discs, that tells whether it is above `alpha`. Requires
 * at most ENDGAME_EMPTIES_MAX empties. */
#define endgame_solve VARIANT_NAME(endgame_solve)
int32_t endgame_solve(Endgame *endgame, Board board, int32_t empties, int32_t alpha);

/* The same as if only these `moves` were legal. Requires a move, and at least six empties. */
#define endgame_solve_among VARIANT_NAME(endgame_solve_among)
int32_t endgame_solve_among(Endgame *endgame, Board board, Bits moves, int32_t empties,
                            int32_t alpha);

/* The same as endgame_solve(), and quicker if the margin lies far from `alpha` on the side that
 * `expect_above` says. A wrong guess costs only time. */
#define endgame_solve_rout VARIANT_NAME(endgame_solve_rout)
int32_t endgame_solve_rout(Endgame *endgame, Board board, int32_t empties, int32_t alpha,
                           bool expect_above);

#endif
