/* alpha_beta.h - the negamax search, for the midgame and for solving. Compiled for each variant.
 *
 * Both calls fail soft, and return nonsense if pool_interrupted().
 */
#ifndef OUTFLANK_SEARCH_ALPHA_BETA_H
#define OUTFLANK_SEARCH_ALPHA_BETA_H

#include "search/context.h"

/* Tells whether the score is above `alpha`. `estimate` is the static score, or ESTIMATE_NONE. */
#define search_null_window VARIANT_NAME(search_null_window)
Score search_null_window(Context *context, Board board, Score estimate, Draft draft, Score alpha);

/* Finds a score between `alpha` and `beta`, and leaves its line in context->lines[draft.empties].
 */
#define search_pv VARIANT_NAME(search_pv)
Score search_pv(Context *context, Board board, Draft draft, Score alpha, Score beta);

#endif
