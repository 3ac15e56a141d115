#include "cli/batch/task.h"

#include <inttypes.h>
#include <string.h>

#include "platform/console.h"
#include "protocol/outcome.h"
#include "record/notation.h"

/* A search that ends sooner is not worth watching. */
static const double QUIET_START_S = 0.1;

static bool set_up(Outflank *engine, const Problem *problem)
{
    const int32_t size = problem->rules.size;
    Text text = {0};
    if (size != outflank_size(engine)) {
        text_printf(&text, "%" PRId32, size);
        outflank_set(engine, "size", text_string(&text));
        text_clear(&text);
    }
    notation_append_position(&text, size, &problem->position);
    outflank_clear_cache(engine);
    /* Answers spell squares as transcripts do. Setting an option costs more than an evaluation. */
    const bool set = (strcmp(outflank_get(engine, "columns"), "consecutive") == 0 ||
                      outflank_set(engine, "columns", "consecutive")) &&
                     outflank_set_position(engine, text_string(&text));
    text_release(&text);
    return set;
}

static void perform(const Job *job, Outflank *engine, OutflankRequest request, Task *task)
{
    request.line_count = job->move_count;
    const OutflankSearch search = {
        .task = job->goal, .request = request, .one_depth = job->move_count > 1};
    if (!set_up(engine, &task->problem) || !job->handle(job, engine, &search, task)) {
        error_set(&task->error, "%s", outflank_error(engine));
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
                      "\rline %" PRIu64 ": depth %" PRId32 " at %" PRId32 "%%, %s %s, %.1f s\x1B[K",
                      progress->task->input_line, best->depth, best->certainty_percent,
                      notation_square(progress->task->problem.rules.size, best->moves[0]).text,
                      progress->job->goal == OUTFLANK_TASK_WLD ? outcome_name(best->score)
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
