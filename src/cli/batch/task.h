/* task.h - one position of a batch, and what is to be done with each. */
#ifndef OUTFLANK_CLI_BATCH_TASK_H
#define OUTFLANK_CLI_BATCH_TASK_H

#include "cli/invocation.h"

/* Zero it before the first use, and end with task_release(). */
typedef struct {
    OutflankPosition given; /* It points into `copied`, since the reader has moved on. */
    Text copied;
    Text out;    /* The answer. */
    Error error; /* What is wrong with the position; empty if nothing is. */
    uint64_t nodes;
} Task;

typedef struct Job Job;

/* Fills in `task` for the position that `engine` is set to. Returns false if the engine fails. Runs
 * on several threads at once, each with an engine of its own. */
typedef bool TaskHandler(const Job *job, Outflank *engine, const OutflankSearch *search,
                         Task *task);

struct Job {
    const Invocation *invocation;
    TaskHandler *handle;
    bool searches; /* If not, it needs no table. */
    OutflankTask goal;
    int32_t move_count; /* From --moves; 0 without it. */

    /* batch_run() fills in the rest. */
    bool json;
    bool every;    /* The positions are all those of each game. */
    int64_t depth; /* This and the next two are the limits of the options, or 0. */
    int64_t nodes;
    double seconds;
};

/* Makes `task` one for `position`, which may be a bad one. */
void task_start(Task *task, const OutflankPosition *position);
void task_release(Task *task);

static inline bool task_has_failed(const Task *task)
{
    return task->error.message[0] != '\0';
}

/* Unless the task has failed, sets `engine` to the position, with an empty table, and calls the
 * handler. */
void task_perform(const Job *job, Outflank *engine, Task *task);

/* The same, but shows its progress on a terminal, and stops the engine if nobody reads the output
 * any more. The caller must have the streams to itself. */
void task_perform_watched(const Job *job, Outflank *engine, Task *task);

#endif
