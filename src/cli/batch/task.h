/* task.h - one position of a batch, and what is to be done with each. */
#ifndef OUTFLANK_CLI_BATCH_TASK_H
#define OUTFLANK_CLI_BATCH_TASK_H

#include "cli/invocation.h"
#include "record/problem.h"

/* One line of the input. */
typedef struct {
    uint64_t input_line;
    Problem problem; /* Its pointers are the reader's, which has moved on. */
    Text comment;
    Text out;    /* The answer. */
    Error error; /* What is wrong with the line; empty if nothing is. */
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
    bool searches; /* If not, it needs no table and no threads. */
    OutflankTask goal;
    int32_t move_count; /* From --moves; 0 without it. */
};

/* Sets `engine` to the position, with an empty table, and calls the handler. */
void task_perform(const Job *job, Outflank *engine, Task *task);

/* The same, but shows its progress on a terminal, and stops the engine if nobody reads the output
 * any more. The caller must have the streams to itself. */
void task_perform_watched(const Job *job, Outflank *engine, Task *task);

#endif
