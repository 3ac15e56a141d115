/* aspiration.h - finds a score through narrow windows round a guess. */
#ifndef OUTFLANK_SEARCH_ASPIRATION_H
#define OUTFLANK_SEARCH_ASPIRATION_H

#include "search/core.h"

/* Returns the score of `position` and fills `line`; both are meaningless if the worker is
 * interrupted.
 */
Score aspiration_search(const Core *core, Worker *worker, const Rules *rules,
                        const Position *position, Draft draft, Score guess, Variation *line);

#endif
