/* deepening.h - iterative deepening, and then ever less selective solves up to the exact one.
 */
#ifndef OUTFLANK_SEARCH_DEEPENING_H
#define OUTFLANK_SEARCH_DEEPENING_H

#include "search/budget.h"
#include "search/root.h"

/* Searches `root` as `request` asks, within `budget` counted from `start_s`. */
SearchResult deepening_run(Root *root, const SearchRequest *request, Budget budget, double start_s);

#endif
