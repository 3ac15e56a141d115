#include "cli/batch/answer.h"

#include <inttypes.h>

#include "protocol/move_json.h"
#include "protocol/outcome.h"
#include "record/notation.h"
#include "text/json.h"

static bool wants_json(const Job *job, Outflank *engine)
{
    return invocation_flag(job->invocation, "json") != NULL || move_json_is_wanted(engine);
}

static void begin_object(Task *task, const char *type, Outflank *engine)
{
    json_begin_line(&task->out, type);
    json_integer(&task->out, "input_line", (int64_t)task->input_line);
    json_string(&task->out, "position", outflank_position(engine));
}

static void end_object(Task *task)
{
    if (task->comment.length > 0) {
        json_string(&task->out, "comment", text_string(&task->comment));
    }
    json_end_line(&task->out);
}

static void add_best(Text *out, OutflankTask goal, const Outflank *engine, const OutflankLine *best)
{
    if (goal == OUTFLANK_TASK_WLD) {
        json_string(out, "result", outcome_name(best->score));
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
            json_string(out, "result", outcome_name(line->score));
        } else {
            move_json_scored(out, engine, line);
        }
        json_end_object(out);
    }
    json_end_list(out);
}

static void begin_row(Task *task, const char *score)
{
    text_printf(&task->out, "%4" PRIu64 " %7s", task->input_line, score);
}

static void append_row(Task *task, OutflankTask goal, const OutflankResult *result,
                       const OutflankLine *line)
{
    Text *const out = &task->out;
    const Label score = notation_score(line->score, line->exact);
    begin_row(task, goal == OUTFLANK_TASK_WLD ? outcome_name(line->score) : score.text);
    if (line->exact) {
        text_append(out, " exact");
    } else {
        text_printf(out, " %5" PRId32, line->depth);
    }
    text_printf(out, " %12" PRIu64 " %9.3f ", result->nodes, result->seconds);
    for (int32_t i = 0; i < line->length; i++) {
        text_printf(out, " %s", notation_square(task->problem.rules.size, line->moves[i]).text);
    }
    text_append_char(out, '\n');
}

void answer_search(const Job *job, Outflank *engine, const OutflankResult *result, Task *task)
{
    task->nodes = result->nodes;
    if (!wants_json(job, engine)) {
        for (int32_t i = 0; i < result->line_count; i++) {
            append_row(task, job->goal, result, &result->lines[i]);
        }
        return;
    }
    begin_object(task, job->goal == OUTFLANK_TASK_HINT ? "hint" : "solution", engine);
    add_best(&task->out, job->goal, engine, &result->lines[0]);
    move_json_work(&task->out, result);
    if (job->move_count > 0) {
        add_moves(&task->out, job->goal, engine, result);
    }
    end_object(task);
}

void answer_evaluation(const Job *job, Outflank *engine, double score, Task *task)
{
    if (wants_json(job, engine)) {
        begin_object(task, "evaluation", engine);
        json_decimal(&task->out, "score", score, 2);
        end_object(task);
    } else {
        begin_row(task, notation_score(score, outflank_status(engine).finished).text);
        text_append_char(&task->out, '\n');
    }
}
