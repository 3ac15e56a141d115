/* solve.c - the subcommands that search a file of positions: solve and hint. */
#include <inttypes.h>

#include "cli/batch.h"
#include "cli/subcommands.h"
#include "record/notation.h"
#include "text/json.h"

static void append_json(Task *task, Outflank *engine, const OutflankResult *result, bool solving)
{
    Text *const out = &task->out;
    const OutflankLine *const line = &result->lines[0];
    const int32_t size = outflank_size(engine);
    json_begin_line(out, solving ? "solution" : "hint");
    json_integer(out, "input_line", (int64_t)task->input_line);
    json_string(out, "position", outflank_position(engine));
    json_decimal(out, "score", line->score, 2);
    if (line->length > 0) {
        json_string(out, "best", notation_square(size, line->moves[0]).text);
    } else {
        json_null(out, "best");
    }
    json_begin_list(out, "pv");
    for (int32_t i = 0; i < line->length; i++) {
        json_string(out, NULL, notation_square(size, line->moves[i]).text);
    }
    json_end_list(out);
    if (!solving) {
        json_integer(out, "depth", line->depth);
        json_boolean(out, "exact", line->exact);
    }
    json_integer(out, "nodes", (int64_t)result->nodes);
    json_decimal(out, "seconds", result->seconds, 6);
    json_end_line(out);
}

static void append_text(Task *task, const OutflankResult *result)
{
    Text *const out = &task->out;
    const OutflankLine *const line = &result->lines[0];
    text_printf(out, "%4" PRIu64 " %7s ", task->input_line,
                notation_score(line->score, line->exact).text);
    if (line->exact) {
        text_append(out, "exact");
    } else {
        text_printf(out, "%5" PRId32, line->depth);
    }
    text_printf(out, " %12" PRIu64 " %9.3f ", result->nodes, result->seconds);
    for (int32_t i = 0; i < line->length; i++) {
        text_printf(out, " %s", notation_square(task->problem.rules.size, line->moves[i]).text);
    }
    text_append_char(out, '\n');
}

static void report(const Invocation *invocation, Outflank *engine, const OutflankResult *result,
                   Task *task)
{
    task->nodes = result->nodes;
    if (invocation_flag(invocation, "json") != NULL) {
        append_json(task, engine, result, invocation->subcommand == &SUBCOMMAND_SOLVE);
    } else {
        append_text(task, result);
    }
}

/* Holds the file to its best score, and to its score for the move that was found. */
static void check_scores(const OutflankLine *line, Task *task)
{
    const Problem *const problem = &task->problem;
    const int32_t solved = (int32_t)line->score;
    int32_t stated = problem->score_count > 0 ? obf_best_score(problem) : solved;
    for (int32_t i = 0; i < problem->score_count && stated == solved; i++) {
        if (line->length > 0 && problem->scores[i].move == line->moves[0]) {
            stated = problem->scores[i].discs;
        }
    }
    if (stated != solved) {
        error_set(&task->error, "mismatch: %s scores %+" PRId32 ", but the file says %+" PRId32,
                  line->length > 0 ? notation_square(problem->rules.size, line->moves[0]).text
                                   : "the position",
                  solved, stated);
    }
}

static void solve(const Invocation *invocation, Outflank *engine, const OutflankRequest *request,
                  Task *task)
{
    OutflankResult result;
    if (outflank_solve(engine, request, &result)) {
        report(invocation, engine, &result, task);
        check_scores(&result.lines[0], task);
    } else {
        error_set(&task->error, "%s", outflank_error(engine));
    }
}

static void hint(const Invocation *invocation, Outflank *engine, const OutflankRequest *request,
                 Task *task)
{
    OutflankResult result;
    if (outflank_hint(engine, request, &result)) {
        report(invocation, engine, &result, task);
    } else {
        error_set(&task->error, "%s", outflank_error(engine));
    }
}

static ExitStatus run_solve(const Invocation *invocation)
{
    return batch_run(invocation, solve);
}

static ExitStatus run_hint(const Invocation *invocation)
{
    return batch_run(invocation, hint);
}

static const Flag FLAGS[] = {
    {"json", NULL, "Write one JSON object a position"},
    {"shard", "I/N", "Take only every Nth position, from the Ith"},
    {NULL, NULL, NULL},
};

#define FILE_AND_COLUMNS                                                                           \
    "FILE has a position or a transcript on each line; - is standard input. Each answer\n"         \
    "gives the line, score, depth, nodes, seconds and best moves.\n"

const Subcommand SUBCOMMAND_SOLVE = {
    .name = "solve",
    .operands = "FILE",
    .summary = "Find the exact score of each position in FILE",
    .details = FILE_AND_COLUMNS "Scores in the file (OBF) are checked: a mismatch exits with 1.\n",
    .operands_min = 1,
    .operands_max = 1,
    .flags = FLAGS,
    .scope = TAKES_ALL_OPTIONS,
    .run = run_solve,
};

const Subcommand SUBCOMMAND_HINT = {
    .name = "hint",
    .operands = "FILE",
    .summary = "Find a good move for each position in FILE",
    .details = FILE_AND_COLUMNS "With no --depth, --nodes or --move-time, each gets one second.\n",
    .operands_min = 1,
    .operands_max = 1,
    .flags = FLAGS,
    .scope = TAKES_ALL_OPTIONS,
    .run = run_hint,
};
