/* pool.h - performs tasks, and prints their answers in the order that they were given.
 *
 * A large position gets all the threads. Small ones would only get in each other's way, so they go
 * to workers, one to a thread. Either way the memory used does not grow with their number. One
 * thread makes all these calls.
 */
#ifndef OUTFLANK_CLI_BATCH_POOL_H
#define OUTFLANK_CLI_BATCH_POOL_H

#include "cli/batch/task.h"

typedef struct TaskPool TaskPool;

typedef struct {
    uint64_t tasks;
    uint64_t faults;
    uint64_t nodes;
    bool output_lost;
} TaskTotals;

/* `engine` takes the large positions, and stays the caller's. Returns NULL if memory is short. */
TaskPool *task_pool_create(const Job *job, Outflank *engine);

/* Returns a cleared task, to be filled in and submitted. One with an error is only reported. */
Task *task_pool_next(TaskPool *pool);

/* Takes that task. Returns false if the output is lost, so that there is no point in more. */
bool task_pool_submit(TaskPool *pool);

/* Waits for every answer, and destroys the pool. */
TaskTotals task_pool_finish(TaskPool *pool);

#endif
