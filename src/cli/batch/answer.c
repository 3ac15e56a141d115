#include "cli/batch/answer.h"

#include <inttypes.h>

#include "protocol/display.h"
#include "protocol/move_json.h"
#include "record/notation.h"
#include "text/json.h"

static void begin_object(const Job *job, Task *task, const char *type)
{
    json_begin_line(&task->out, type);
    json_integer(&task->out, "input_line", task->given.line);
    if (job->every) {
        json_integer(&task->out, "game", task->given.game);
        json_integer(&task->out, "ply", task->given.ply);
    }
    json_string(&task->out, "position", task->given.position);
}

static void end_object(Task *task)
{
    if (task->given.comment[0] != '\0') {
        json_string(&task->out, "comment", task->given.comment);
    }
    json_end_line(&task->out);
}

static void add_best(Text *out, OutflankTask goal, const Outflank *engine, const OutflankLine *best)
{
    if (goal == OUTFLANK_TASK_WLD) {
        json_string(out, "result", display_outcome(best->score));
        move_json_first(out, "best", engine, best);
        return;
    }
    json_decimal(out, "score", best->score, 2);
    move_json_first(out, "best", engine, best);
    move_json_pv(out, engine, best);
    if (goal == OUTFLANK_TASK_HINT) {
        json_integer(out, "depth", best->depth);
        json_boolean(out, "exact", best->exact);
    }
}

static void add_moves(Text *out, OutflankTask goal, const Outflank *engine,
                      const OutflankResult *result)
{
    json_begin_list(out, "moves");
    for (int32_t i = 0; i < result->line_count && result->lines[i].length > 0; i++) {
        const OutflankLine *const line = &result->lines[i];
        json_begin_object(out, NULL);
        if (goal == OUTFLANK_TASK_WLD) {
            move_json_first(out, "move", engine, line);
            json_string(out, "result", display_outcome(line->score));
        } else {
            move_json_scored(out, engine, line);
        }
        json_end_object(out);
    }
    json_end_list(out);
}

static void begin_row(const Job *job, Task *task, const char *score)
{
    if (job->every) {
        text_printf(&task->out, "%4" PRId64 " %3" PRId32 " %7s", task->given.line, task->given.ply,
                    score);
    } else {
        text_printf(&task->out, "%4" PRId64 " %7s", task->given.line, score);
    }
}

static void append_row(const Job *job, Task *task, const OutflankResult *result,
                       const OutflankLine *line)
{
    Text *const out = &task->out;
    const Label score = notation_score(line->score, line->exact);
    begin_row(job, task,
              job->goal == OUTFLANK_TASK_WLD ? display_outcome(line->score) : score.text);
    if (line->exact) {
        text_append(out, " exact");
    } else {
        text_printf(out, " %5" PRId32, line->depth);
    }
    text_printf(out, " %12" PRIu64 " %9.3f ", result->nodes, result->seconds);
    for (int32_t i = 0; i < line->length; i++) {
        text_printf(out, " %s", notation_square(task->given.size, line->moves[i]).text);
    }
    text_append_char(out, '\n');
}

void answer_search(const Job *job, Outflank *engine, const OutflankResult *result, Task *task)
{
    task->nodes = result->nodes;
    if (!job->json) {
        for (int32_t i = 0; i < result->line_count; i++) {
            append_row(job, task, result, &result->lines[i]);
        }
        return;
    }
    begin_object(job, task, job->goal == OUTFLANK_TASK_HINT ? "hint" : "solution");
    add_best(&task->out, job->goal, engine, &result->lines[0]);
    move_json_work(&task->out, result);
    if (job->move_count > 0) {
        add_moves(&task->out, job->goal, engine, result);
    }
    end_object(task);
}

void answer_evaluation(const Job *job, Outflank *engine, double score, Task *task)
{
    if (job->json) {
        begin_object(job, task, "evaluation");
        json_decimal(&task->out, "score", score, 2);
        end_object(task);
    } else {
        begin_row(job, task, notation_score(score, outflank_status(engine).finished).text);
        text_append_char(&task->out, '\n');
    }
}
