/* evaluate.c - the subcommand that gives the static score of each position in a file. */
#include <math.h>

#include "cli/batch/answer.h"
#include "cli/batch/batch.h"
#include "cli/subcommands.h"

static bool evaluate(const Job *job, Outflank *engine, const OutflankSearch *search, Task *task)
{
    (void)search;
    const double score = outflank_evaluate(engine);
    if (isnan(score)) {
        return false;
    }
    answer_evaluation(job, engine, score, task);
    return true;
}

static ExitStatus run(const Invocation *invocation)
{
    return batch_run((Job){.invocation = invocation, .handle = evaluate});
}

static const Flag FLAGS[] = {
    {BATCH_EVERY_FLAG},
    {BATCH_JSON_FLAG},
    {BATCH_SHARD_FLAG},
    {NULL, NULL, NULL},
};

const Subcommand SUBCOMMAND_EVALUATE = {
    .name = "evaluate",
    .operands = "FILE",
    .summary = "Give the static score of each position in FILE",
    .details = BATCH_HELP "Each answer gives the line and the score, with no search.\n",
    .operands_min = 1,
    .operands_max = 1,
    .flags = FLAGS,
    .scope = TAKES_ALL_OPTIONS,
    .refused = BATCH_REFUSED " depth nodes move-time",
    .run = run,
};
