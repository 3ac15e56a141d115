/* batch.h - searches every position of a file, and answers in the file's order.
 *
 * A large position gets all the threads. Small ones would only get in each other's way, so they
 * are dealt out, one to a thread. Either way the memory used does not grow with the file.
 */
#ifndef OUTFLANK_CLI_BATCH_H
#define OUTFLANK_CLI_BATCH_H

#include "cli/invocation.h"
#include "record/formats/obf.h"

/* One line of the file. */
typedef struct {
    uint64_t input_line;
    Problem problem;
    Text out;    /* The answer. */
    Error error; /* What is wrong with the line; empty if nothing is. */
    uint64_t nodes;
} Task;

/* Searches the position that `engine` is set to and fills in `task`. Runs on several threads at
 * once, each with an engine of its own. */
typedef void TaskHandler(const Invocation *invocation, Outflank *engine,
                         const OutflankRequest *request, Task *task);

/* Reads the FILE operand, or its --shard, and returns the exit status. */
ExitStatus batch_run(const Invocation *invocation, TaskHandler *handle);

#endif
