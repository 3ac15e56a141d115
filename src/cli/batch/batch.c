#include "cli/batch/batch.h"

#include <inttypes.h>

#include "base/limits.h"
#include "cli/batch/task_queue.h"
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

ExitStatus batch_run(Job job)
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
