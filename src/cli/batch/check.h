/* check.h - checks the scores that a file states against those that the solver finds. */
#ifndef OUTFLANK_CLI_BATCH_CHECK_H
#define OUTFLANK_CLI_BATCH_CHECK_H

#include "cli/batch/task.h"

/* Both compare only signs after a win-draw-loss search, and name each mismatch in the task's error.
 */

/* Checks the file's highest score, and its score for the move that was found. */
void check_best_score(const OutflankSearch *search, const OutflankResult *solved, Task *task);

/* Checks every score, and searches the moves that `solved` lacks; such a search invalidates its
 * lines. Returns false if the engine fails, as it does for a move that is not legal. */
bool check_every_score(Outflank *engine, const OutflankSearch *search, const OutflankResult *solved,
                       Task *task);

#endif
