/* solve.c - the subcommands that search a file of positions: solve and hint. */
#include "cli/batch/answer.h"
#include "cli/batch/batch.h"
#include "cli/batch/check.h"
#include "cli/subcommands.h"

static bool hint(const Job *job, Outflank *engine, const OutflankSearch *search, Task *task)
{
    OutflankResult result;
    if (!outflank_search(engine, search, &result)) {
        return false;
    }
    answer_search(job, engine, &result, task);
    return true;
}

static bool solve(const Job *job, Outflank *engine, const OutflankSearch *search, Task *task)
{
    OutflankResult result;
    if (!outflank_search(engine, search, &result)) {
        return false;
    }
    answer_search(job, engine, &result, task);
    if (job->move_count > 0) {
        return check_every_score(engine, search, &result, task);
    }
    check_best_score(search, &result, task);
    return true;
}

static ExitStatus run(const Invocation *invocation, TaskHandler *handle, OutflankTask goal)
{
    const char *const moves = invocation_flag(invocation, "moves");
    int64_t count = 0;
    if (moves != NULL && parse_same_word(moves, "all")) {
        count = OUTFLANK_SQUARES_MAX;
    } else if (moves != NULL && !parse_integer(moves, 1, INT32_MAX, &count)) {
        return invocation_misuse(invocation, "--moves must be 1 or more, or all, not '%.40s'",
                                 moves);
    }
    return batch_run((Job){.invocation = invocation,
                           .handle = handle,
                           .searches = true,
                           .goal = goal,
                           .move_count = (int32_t)count});
}

static ExitStatus run_solve(const Invocation *invocation)
{
    const bool wld = invocation_flag(invocation, "wld") != NULL;
    return run(invocation, solve, wld ? OUTFLANK_TASK_WLD : OUTFLANK_TASK_SOLVE);
}

static ExitStatus run_hint(const Invocation *invocation)
{
    return run(invocation, hint, OUTFLANK_TASK_HINT);
}

/* Those of `hint` start at the second. */
static const Flag FLAGS[] = {
    {"wld", NULL, "Prove only a win, a draw or a loss, which is quicker"},
    {"moves", "N|all", "Score the best N moves, or all, a line each"},
    {BATCH_EVERY_FLAG},
    {BATCH_JSON_FLAG},
    {BATCH_SHARD_FLAG},
    {NULL, NULL, NULL},
};

#define INPUT_AND_COLUMNS                                                                          \
    BATCH_HELP "Each answer gives the line, score, depth, nodes, seconds and best moves.\n"

const Subcommand SUBCOMMAND_SOLVE = {
    .name = "solve",
    .operands = "FILE",
    .summary = "Find the exact score of each position in FILE",
    .details = INPUT_AND_COLUMNS
    "Scores in the file (OBF) are checked, all of them with --moves: a mismatch exits with 1.\n"
    "A position that --move-time or --nodes cuts short is reported, and the rest go on.\n",
    .operands_min = 1,
    .operands_max = 1,
    .flags = FLAGS,
    .scope = TAKES_ALL_OPTIONS,
    .refused = BATCH_REFUSED " depth",
    .run = run_solve,
};

const Subcommand SUBCOMMAND_HINT = {
    .name = "hint",
    .operands = "FILE",
    .summary = "Find a good move for each position in FILE",
    .details = INPUT_AND_COLUMNS "With no --depth, --nodes or --move-time, each gets one second.\n",
    .operands_min = 1,
    .operands_max = 1,
    .flags = FLAGS + 1,
    .scope = TAKES_ALL_OPTIONS,
    .refused = BATCH_REFUSED,
    .run = run_hint,
};
