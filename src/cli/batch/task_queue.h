/* task_queue.h - performs tasks, and prints their answers in the order that they were given.
 *
 * A large position is searched by all the threads together. A small one is over too soon for that,
 * so small ones run side by side, one on each thread. Memory does not grow with the number of
 * tasks. One thread makes all these calls.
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

/* `engine` takes the large positions, and stays the caller's. Returns NULL if memory is short. */
TaskQueue *task_queue_create(const Job *job, Outflank *engine);

/* Returns a cleared task, to be filled in and submitted. One with an error is only reported. */
Task *task_queue_next(TaskQueue *queue);

/* Takes that task. Returns false if the output is lost, so that there is no point in more. */
bool task_queue_submit(TaskQueue *queue);

/* Waits for every answer, and destroys the queue. */
TaskTotals task_queue_finish(TaskQueue *queue);

#endif
