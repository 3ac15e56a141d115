#include "cli/batch/task.h"

#include <inttypes.h>
#include <string.h>

#include "platform/console.h"
#include "protocol/display.h"
#include "record/notation.h"

/* Progress is shown only for a search that has run this long. */
static const double QUIET_START_S = 0.1;

void task_start(Task *task, const OutflankPosition *position)
{
    task->given = *position;
    task->nodes = 0;
    task->error.message[0] = '\0';
    text_clear(&task->out);
    if (position->error != NULL) {
        error_set(&task->error, "%s", position->error);
        return;
    }
    Text *const copied = &task->copied;
    const size_t score_bytes = (size_t)position->score_count * sizeof position->scores[0];
    const size_t position_bytes = strlen(position->position) + 1;
    text_clear(copied);
    text_append_bytes(copied, (const char *)position->scores, score_bytes);
    text_append_bytes(copied, position->position, position_bytes);
    text_append(copied, position->comment);
    if (copied->failed) {
        (void)FAIL_MEMORY(&task->error);
        return;
    }
    task->given.scores = (const void *)copied->bytes;
    task->given.position = copied->bytes + score_bytes;
    task->given.comment = task->given.position + position_bytes;
}

void task_release(Task *task)
{
    text_release(&task->copied);
    text_release(&task->out);
}

static bool set_up(Outflank *engine, const OutflankPosition *given)
{
    if (given->size != outflank_size(engine)) {
        char size[16];
        (void)snprintf(size, sizeof size, "%" PRId32, given->size);
        (void)outflank_set(engine, "size", size);
    }
    return outflank_set_position(engine, given->position);
}

static void perform(const Job *job, Outflank *engine, OutflankRequest request, Task *task)
{
    if (task_has_failed(task)) {
        return;
    }
    /* The library's solves ignore the options, so the limits are passed in the request. */
    request.line_count = job->move_count;
    request.seconds = job->seconds;
    const OutflankSearch search = {.task = job->goal,
                                   .request = request,
                                   .one_depth = job->move_count > 1,
                                   .nodes = (uint64_t)job->nodes};
    if (job->searches) {
        outflank_clear_cache(engine);
    }
    if (!set_up(engine, &task->given) || !job->handle(job, engine, &search, task)) {
        error_set(&task->error, "%s", outflank_error(engine));
    }
    if (job->every && task_has_failed(task)) {
        error_add_place(&task->error, "after move %" PRId32, task->given.ply);
    }
}

void task_perform(const Job *job, Outflank *engine, Task *task)
{
    perform(job, engine, (OutflankRequest){0}, task);
}

typedef struct {
    const Job *job;
    Outflank *engine;
    const Task *task;
    bool shown;
} Progress;

static void watch_progress(const OutflankResult *so_far, void *context)
{
    Progress *const progress = context;
    const Streams *const streams = &progress->job->invocation->streams;
    const OutflankLine *const best = &so_far->lines[0];
    if (so_far->seconds < QUIET_START_S || best->length == 0) {
        return;
    }
    if (console_is_abandoned(streams->out)) {
        outflank_stop(progress->engine);
    } else if (console_is_terminal(streams->err)) {
        const Label score = notation_score(best->score, best->exact);
        (void)fprintf(streams->err,
                      "\rline %" PRId64 ": depth %" PRId32 " at %" PRId32 "%%, %s %s, %.1f s\x1B[K",
                      progress->task->given.line, best->depth, best->certainty_percent,
                      notation_square(progress->task->given.size, best->moves[0]).text,
                      progress->job->goal == OUTFLANK_TASK_WLD ? display_outcome(best->score)
                                                               : score.text,
                      so_far->seconds);
        progress->shown = true;
    }
}

void task_perform_watched(const Job *job, Outflank *engine, Task *task)
{
    Progress progress = {.job = job, .engine = engine, .task = task};
    perform(job, engine, (OutflankRequest){.progress = watch_progress, .context = &progress}, task);
    (void)fputs(progress.shown ? "\r\x1B[K" : "", job->invocation->streams.err);
}
