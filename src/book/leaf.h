/* leaf.h - the search for one position's leaf. It runs on one thread from an empty table, so its
 * result depends on nothing else.
 */
#ifndef OUTFLANK_BOOK_LEAF_H
#define OUTFLANK_BOOK_LEAF_H

#include "book/node.h"
#include "search/search.h"

enum { LEAF_EFFORT_MAX = 48 };

typedef struct {
    BookNode node; /* Takes the result. */
    Bits moves;    /* Those to choose from; none for a forced pass. */
    int32_t effort;
    atomic_bool needs_search; /* Once this is false, any thread may read `node`. */
} LeafTask;

/* Returns the effort that is nearest to so many nodes. */
int32_t leaf_effort_of(uint64_t nodes);

/* Returns whether a search within `limits`, which has `core_seconds` over all its threads, has a
 * fair chance to solve so many empty squares. It should then be tried before a book's estimate. */
bool leaf_could_solve(const SearchLimits *limits, double core_seconds, int32_t empties);

/* Deepens until about 2 to the power of `task->effort` nodes are spent, but not past `depth_max`
 * unless that is 0; or solves the position, if a few times as many will do. `stop` is false, and is
 * set to end the search. Set from elsewhere, it leaves the task undone, as does a lack of memory.
 */
void leaf_search(Searcher *searcher, int32_t depth_max, atomic_bool *stop, LeafTask *task);

#endif
