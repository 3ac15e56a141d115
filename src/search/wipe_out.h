/* wipe_out.h - proves that the mover can take all of the opponent's discs. Compiled for each
 * variant.
 *
 * The evaluation does not see this danger, and ProbCut trusts the evaluation at any depth. So this
 * small search, which follows only the moves that leave very few discs, runs before any cut. It may
 * miss a wipe-out, but never claims one falsely.
 */
#ifndef OUTFLANK_SEARCH_WIPE_OUT_H
#define OUTFLANK_SEARCH_WIPE_OUT_H

#include "search/context.h"
#include "search/tuning.h"

/* Returns whether a side with `discs` has no more than `most`, under rules where that is a danger.
 */
static inline bool wipe_out_threatens(const Context *context, Bits discs, int32_t most)
{
    return UNLIKELY(bits_count(discs) <= most) && geometry_wants_discs(&context->geometry);
}

/* Returns whether the mover can force the end in a few plies, by a margin that causes a cutoff.
 * If so, sets node->best and fills any line. */
#define wipe_out_prove VARIANT_NAME(wipe_out_prove)
bool wipe_out_prove(Context *context, Node *node);

#endif
