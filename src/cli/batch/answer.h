/* answer.h - writes the answer to a task, as columns or under --json. */
#ifndef OUTFLANK_CLI_BATCH_ANSWER_H
#define OUTFLANK_CLI_BATCH_ANSWER_H

#include "cli/batch/task.h"

/* `engine` is set to the task's position. */
void answer_search(const Job *job, Outflank *engine, const OutflankResult *result, Task *task);
void answer_evaluation(const Job *job, Outflank *engine, double score, Task *task);

#endif
