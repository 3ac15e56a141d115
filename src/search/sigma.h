/* sigma.h - where in Sigmas the figure for a search is kept. The trainer fills the same places.
 */
#ifndef OUTFLANK_SEARCH_SIGMA_H
#define OUTFLANK_SEARCH_SIGMA_H

#include "base/integer.h"
#include "eval/weights.h"
#include "search/draft.h"

static inline int32_t sigma_stage(int32_t squares, int32_t empties)
{
    return empties * SIGMA_STAGES / (squares + 1);
}

static inline Sigma sigma_of(const Sigmas *sigmas, int32_t squares, Draft draft)
{
    if (draft_solves(draft)) {
        return sigmas->solving[int_min(draft.empties, SIGMA_EMPTIES - 1)];
    }
    return sigmas
        ->midgame[sigma_stage(squares, draft.empties)][int_min(draft.depth, SIGMA_DEPTHS - 1)];
}

/* Scales `sigma` by the network's doubt, interpolating linearly between powers of two. */
static inline Score sigma_with_doubt(Score sigma, int32_t doubt)
{
    enum { HALVINGS = DOUBT_MAX / DOUBT_DOUBLING + 1 };
    const int32_t steps = doubt + HALVINGS * DOUBT_DOUBLING;
    const Score scaled = sigma * (DOUBT_DOUBLING + steps % DOUBT_DOUBLING)
                         << steps / DOUBT_DOUBLING;
    return scaled / (DOUBT_DOUBLING << HALVINGS);
}

#endif
