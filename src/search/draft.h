/* draft.h - how hard a position is searched. */
#ifndef OUTFLANK_SEARCH_DRAFT_H
#define OUTFLANK_SEARCH_DRAFT_H

#include <stdbool.h>
#include <stdint.h>

/* How readily ProbCut trusts a shallow search, by the percentage of its cuts that hold. The midgame
 * uses the first; a solve goes through them. A bound serves its own selectivity and those before
 * it, never those after. */
typedef enum {
    SELECTIVITY_73,
    SELECTIVITY_94,
    SELECTIVITY_99,
    SELECTIVITY_NONE,
    SELECTIVITY_COUNT
} Selectivity;

/* A pass uses no depth, so a search that starts short of the end never reaches it, and one that
 * starts with depth == empties never meets the evaluation at a leaf. */
typedef struct {
    int16_t empties;
    int16_t depth; /* At most `empties`. */
    Selectivity selectivity;
} Draft;

static inline Draft draft_make(int32_t empties, int32_t depth, Selectivity selectivity)
{
    return (Draft){(int16_t)empties, (int16_t)depth, selectivity};
}

static inline Draft draft_below(Draft draft)
{
    return draft_make(draft.empties - 1, draft.depth - 1, draft.selectivity);
}

static inline bool draft_solves(Draft draft)
{
    return draft.depth == draft.empties;
}

static inline bool draft_is_exact(Draft draft)
{
    return draft_solves(draft) && draft.selectivity == SELECTIVITY_NONE;
}

#endif
