/* commands.c - solve, hint and evaluate, which answer for each position of a file. */
#include <inttypes.h>
#include <math.h>

#include "base/limits.h"
#include "cli/batch/answer.h"
#include "cli/batch/check.h"
#include "cli/batch/task_queue.h"
#include "cli/subcommands.h"
#include "platform/console.h"
#include "platform/time.h"
#include "record/game_reader.h"

static void add_all(TaskQueue *queue, OutflankPositions *positions, Shard shard)
{
    OutflankPosition position;
    for (uint64_t item = 0; outflank_positions_next(positions, &position); item++) {
        if (shard_holds(shard, item) && !task_queue_add(queue, &position)) {
            return;
        }
    }
}

static ExitStatus answer_all(const Job *job, TaskQueue *queue, OutflankPositions *positions,
                             Shard shard)
{
    const Invocation *const invocation = job->invocation;
    const double start_s = time_now_s();
    add_all(queue, positions, shard);
    const TaskTotals totals = task_queue_finish(queue);
    if (job->searches && console_is_terminal(invocation->streams.err)) {
        (void)fprintf(invocation->streams.err,
                      "%" PRIu64 " positions, %" PRIu64 " faults, %" PRIu64 " nodes in %.3f s\n",
                      totals.tasks, totals.faults, totals.nodes, time_now_s() - start_s);
    }
    return totals.faults > 0 || totals.output_lost ? STATUS_BAD_INPUT : STATUS_DONE;
}

static ExitStatus answer_operand(const Job *job, Outflank *engine, Shard shard)
{
    const Invocation *const invocation = job->invocation;
    const char *const operand = invocation->operands[0];
    const bool typed = game_reader_is_typed(operand);
    FILE *const file = typed ? NULL : invocation_open(invocation, operand);
    if (!typed && file == NULL) {
        return STATUS_BAD_INPUT;
    }
    const bool is_all_there = typed || ftell(file) >= 0;
    const OutflankPositionChoice choice =
        job->every ? OUTFLANK_EVERY_POSITION : OUTFLANK_LAST_POSITION;
    OutflankPositions *const positions = typed
                                             ? outflank_positions_open_text(engine, operand, choice)
                                             : outflank_positions_open_stream(engine, file, choice);
    TaskQueue *const queue =
        positions != NULL ? task_queue_create(job, engine, is_all_there) : NULL;
    const ExitStatus status = queue != NULL ? answer_all(job, queue, positions, shard)
                                            : invocation_bad_input(invocation, 0, "out of memory");
    outflank_positions_close(positions);
    invocation_close(invocation, file);
    return status;
}

/* Reads the operand, or its --shard, and answers in that order. */
static ExitStatus batch_run(Job job)
{
    const Invocation *const invocation = job.invocation;
    Shard shard = {.count = 1};
    if (!invocation_shard(invocation, &shard)) {
        return STATUS_WRONG_USAGE;
    }
    Outflank *const engine = invocation_engine(invocation);
    if (engine == NULL) {
        return STATUS_BAD_INPUT;
    }
    job.json = invocation_wants_json(invocation);
    job.every = invocation_flag(invocation, "every") != NULL;
    (void)parse_integer(outflank_get(engine, "depth"), 1, INT64_MAX, &job.depth);
    (void)parse_integer(outflank_get(engine, "nodes"), 1, INT64_MAX, &job.nodes);
    (void)parse_decimal(outflank_get(engine, "move-time"), 0, SECONDS_MAX, &job.seconds);
    (void)outflank_set(engine, "columns", "consecutive"); /* As transcripts spell squares. */
    const ExitStatus status = answer_operand(&job, engine, shard);
    outflank_destroy(engine);
    return status;
}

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

static ExitStatus run_search(const Invocation *invocation, TaskHandler *handle, OutflankTask goal)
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
    return run_search(invocation, solve, wld ? OUTFLANK_TASK_WLD : OUTFLANK_TASK_SOLVE);
}

static ExitStatus run_hint(const Invocation *invocation)
{
    return run_search(invocation, hint, OUTFLANK_TASK_HINT);
}

static ExitStatus run_evaluate(const Invocation *invocation)
{
    return batch_run((Job){.invocation = invocation, .handle = evaluate});
}

/* Those of `hint` start at the second, and those of `evaluate` at the third. */
static const Flag FLAGS[] = {
    {"wld", NULL, "Prove only a win, a draw or a loss, which is quicker"},
    {"moves", "N|all", "Score the best N moves, or all, a line each"},
    {"every", NULL, "Take every position of each game, not just the last"},
    {"json", NULL, "Write one JSON object a position"},
    {"shard", "I/N", "Take only every Nth position, from the Ith"},
    {NULL, NULL, NULL},
};

#define BATCH_HELP                                                                                 \
    "FILE has a position or a transcript on each line, or games in any known format; - is\n"       \
    "standard input. A position or a game may be typed in its place.\n"

/* The options that none of them has a use for. */
#define BATCH_REFUSED "overhead skill variety seed ponder columns log book learn repertoire"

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

const Subcommand SUBCOMMAND_EVALUATE = {
    .name = "evaluate",
    .operands = "FILE",
    .summary = "Give the static score of each position in FILE",
    .details = BATCH_HELP "Each answer gives the line and the score, with no search.\n",
    .operands_min = 1,
    .operands_max = 1,
    .flags = FLAGS + 2,
    .scope = TAKES_ALL_OPTIONS,
    .refused = BATCH_REFUSED " depth nodes move-time",
    .run = run_evaluate,
};
