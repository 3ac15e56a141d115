#include "cli/batch/batch.h"

#include <inttypes.h>

#include "cli/batch/pool.h"
#include "platform/console.h"
#include "platform/time.h"
#include "record/game_reader.h"

static void submit_all(TaskPool *pool, ObfReader *reader, Shard shard)
{
    for (uint64_t item = 0;; item++) {
        Task *const task = task_pool_next(pool);
        Error error = {.code = ERROR_NONE};
        const ReadStatus status = obf_reader_next(reader, &task->problem, &error);
        task->input_line = reader->lines.number;
        if (status == READ_BAD) {
            task->error = error;
        }
        if (status == READ_END || (shard_holds(shard, item) && !task_pool_submit(pool))) {
            return;
        }
    }
}

static ExitStatus answer_all(const Job *job, Outflank *engine, ObfReader *reader, Shard shard)
{
    const Invocation *const invocation = job->invocation;
    const double start_s = time_now_s();
    TaskPool *const pool = task_pool_create(job, engine);
    if (pool == NULL) {
        return invocation_bad_input(invocation, 0, "out of memory");
    }
    submit_all(pool, reader, shard);
    const TaskTotals totals = task_pool_finish(pool);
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
    ObfReader reader = obf_reader_start(file, &invocation->rules);
    if (typed) {
        reader.lines = line_reader_start_in(operand);
    }
    const ExitStatus status = answer_all(job, engine, &reader, shard);
    obf_reader_release(&reader);
    invocation_close(invocation, file);
    return status;
}

ExitStatus batch_run(const Job *job)
{
    Shard shard = {.count = 1};
    if (!invocation_shard(job->invocation, &shard)) {
        return STATUS_WRONG_USAGE;
    }
    Outflank *const engine = invocation_engine(job->invocation);
    const ExitStatus status =
        engine != NULL ? answer_operand(job, engine, shard) : STATUS_BAD_INPUT;
    outflank_destroy(engine);
    return status;
}
