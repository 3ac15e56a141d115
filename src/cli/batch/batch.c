#include "cli/batch/batch.h"

#include <inttypes.h>

#include "cli/batch/task_queue.h"
#include "platform/console.h"
#include "platform/time.h"
#include "record/game_reader.h"
#include "record/position_text.h"
#include "record/problem_reader.h"

/* Returns false at the end. A bad line is a task with an error. */
static bool read_task(ProblemReader *reader, Task *task)
{
    Error error = {.code = ERROR_NONE};
    const ReadStatus status = problem_reader_next(reader, &task->problem, &error);
    task->input_line = problem_reader_line(reader);
    if (status == READ_OK) {
        text_append(&task->comment, task->problem.comment);
    }
    if (status == READ_BAD || task->comment.failed) {
        error_set(&task->error, "%s", status == READ_BAD ? error.message : "out of memory");
    }
    return status != READ_END;
}

static void submit_all(TaskQueue *queue, ProblemReader *reader, Shard shard)
{
    for (uint64_t item = 0; read_task(reader, task_queue_next(queue)); item++) {
        if (shard_holds(shard, item) && !task_queue_submit(queue)) {
            return;
        }
    }
}

static ExitStatus answer_all(const Job *job, Outflank *engine, ProblemReader *reader, Shard shard)
{
    const Invocation *const invocation = job->invocation;
    const double start_s = time_now_s();
    TaskQueue *const queue = task_queue_create(job, engine);
    if (queue == NULL) {
        return invocation_bad_input(invocation, 0, "out of memory");
    }
    submit_all(queue, reader, shard);
    const TaskTotals totals = task_queue_finish(queue);
    if (job->searches && console_is_terminal(invocation->streams.err)) {
        (void)fprintf(invocation->streams.err,
                      "%" PRIu64 " positions, %" PRIu64 " faults, %" PRIu64 " nodes in %.3f s\n",
                      totals.tasks, totals.faults, totals.nodes, time_now_s() - start_s);
    }
    return totals.faults > 0 || totals.output_lost ? STATUS_BAD_INPUT : STATUS_DONE;
}

/* Transcripts start where a new game does. A handicap is for one size of board. */
static Assumed assume(const Invocation *invocation, Outflank *engine)
{
    Assumed assumed = {.rules = invocation->rules, .encoding = invocation->encoding};
    const char *const start = outflank_position(engine);
    assumed.fixed = invocation->handicap_corners > 0 &&
                    position_text_read(start, &assumed.rules.size, &assumed.start, NULL);
    return assumed;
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
    const Assumed assumed = assume(invocation, engine);
    Error error;
    ProblemReader *const reader = typed ? problem_reader_open_text(operand, &assumed, &error)
                                        : problem_reader_create(file, &assumed, &error);
    const ExitStatus status = reader != NULL ? answer_all(job, engine, reader, shard)
                                             : invocation_bad_input(invocation, 0, error.message);
    problem_reader_destroy(reader);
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
