/* probcut.h - Multi-ProbCut: lets a shallow result far from the bound stand for the deep one. */
#ifndef OUTFLANK_SEARCH_PROBCUT_H
#define OUTFLANK_SEARCH_PROBCUT_H

#include "search/context.h"

/* Returns whether a null-window node is likely enough to fail, high or low, and then sets
 * node->best. May fill in node->estimate. Requires a selective draft. */
#define probcut_cutoff VARIANT_NAME(probcut_cutoff)
bool probcut_cutoff(Context *context, Node *node);

#endif
