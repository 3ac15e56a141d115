/* draft.h - how hard a position is searched. */
#ifndef OUTFLANK_SEARCH_DRAFT_H
#define OUTFLANK_SEARCH_DRAFT_H

#include <stdbool.h>
#include <stdint.h>

/* How readily ProbCut trusts a shallow search. The midgame uses the boldest rung; a solve climbs
 * them. A bound found on one rung holds for it and for those below, never for those above. */
typedef enum { RUNG_BOLD, RUNG_WARY, RUNG_SURE, RUNG_EXACT, RUNG_COUNT } Rung;

/* A pass uses no depth, so a search that starts short of the end never reaches it, and one that
 * starts with depth == empties never meets the evaluation at a leaf. */
typedef struct {
    int16_t empties;
    int16_t depth; /* At most `empties`. */
    Rung rung;
} Draft;

static inline Draft draft_make(int32_t empties, int32_t depth, Rung rung)
{
    return (Draft){(int16_t)empties, (int16_t)depth, rung};
}

static inline Draft draft_below(Draft draft)
{
    return draft_make(draft.empties - 1, draft.depth - 1, draft.rung);
}

static inline bool draft_solves(Draft draft)
{
    return draft.depth == draft.empties;
}

static inline bool draft_is_exact(Draft draft)
{
    return draft_solves(draft) && draft.rung == RUNG_EXACT;
}

#endif
