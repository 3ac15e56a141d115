/* task_queue.h - performs tasks, and prints their answers in the order that they were given.
 *
 * A long search gets all the threads together. A short one is over too soon for that, so short ones
 * run side by side, one on each thread. Memory does not grow with the number of tasks. One thread
 * makes all these calls.
 */
#ifndef OUTFLANK_CLI_BATCH_TASK_QUEUE_H
#define OUTFLANK_CLI_BATCH_TASK_QUEUE_H

#include "cli/batch/task.h"

typedef struct TaskQueue TaskQueue;

typedef struct {
    uint64_t tasks;
    uint64_t faults;
    uint64_t nodes;
    bool output_lost;
} TaskTotals;

/* `engine` takes the long searches, and stays the caller's. `may_hold_back` lets tasks wait to fill
 * a bundle. It must be false for a pipe, whose writer may want an answer before it sends more.
 * Returns NULL if memory is short. */
TaskQueue *task_queue_create(const Job *job, Outflank *engine, bool may_hold_back);

/* A bad position is only reported. Returns false if the output is lost, so that there is no point
 * in more. */
bool task_queue_add(TaskQueue *queue, const OutflankPosition *position);

/* Waits for every answer, and destroys the queue. */
TaskTotals task_queue_finish(TaskQueue *queue);

#endif
