#include "cli/batch/check.h"

#include <assert.h>
#include <inttypes.h>

#include "base/integer.h"
#include "record/notation.h"

/* Returns whether `line` has the score that the file states. */
static bool compare(OutflankTask goal, const OutflankLine *line, int32_t stated, Task *task)
{
    const int32_t solved = (int32_t)line->score;
    const bool by_sign = goal == OUTFLANK_TASK_WLD;
    if (solved == (by_sign ? int_clamp(stated, -1, 1) : stated)) {
        return true;
    }
    const Label move = line->length > 0 ? notation_square(task->problem.rules.size, line->moves[0])
                                        : (Label){"the position"};
    const Label score = notation_score(solved, true);
    const char *const outcome = solved > 0 ? "wins" : solved < 0 ? "loses" : "draws";
    const char *const earlier = task->error.message;
    error_set(&task->error, "%s%s %s %s%s, but the file says %+" PRId32, earlier,
              earlier[0] == '\0' ? "mismatch:" : ";", move.text, by_sign ? "" : "scores ",
              by_sign ? outcome : score.text, stated);
    return false;
}

void check_best_score(const OutflankSearch *search, const OutflankResult *solved, Task *task)
{
    const Problem *const problem = &task->problem;
    const OutflankLine *const best = &solved->lines[0];
    bool agrees =
        problem->score_count == 0 || compare(search->task, best, problem_best_score(problem), task);
    for (int32_t i = 0; i < problem->score_count && agrees && best->length > 0; i++) {
        const ScoredMove *const stated = &problem->scores[i];
        agrees = stated->move != best->moves[0] || compare(search->task, best, stated->discs, task);
    }
}

enum { NO_LINE = -1 };

/* Returns the index of the line that a score for `move` is about. */
static int32_t find_line(const OutflankResult *solved, Square move)
{
    for (int32_t i = 0; i < solved->line_count; i++) {
        const OutflankLine *const line = &solved->lines[i];
        if (move == SQUARE_NONE || move == (line->length > 0 ? line->moves[0] : SQUARE_PASS)) {
            return i;
        }
    }
    return NO_LINE;
}

bool check_every_score(Outflank *engine, const OutflankSearch *search, const OutflankResult *solved,
                       Task *task)
{
    const Problem *const problem = &task->problem;
    OutflankMove moves[COUNT_OF(problem->scores)];
    int32_t stated[COUNT_OF(problem->scores)];
    int32_t count = 0;
    for (int32_t i = 0; i < problem->score_count; i++) {
        const int32_t at = find_line(solved, problem->scores[i].move);
        if (at != NO_LINE) {
            compare(search->task, &solved->lines[at], problem->scores[i].discs, task);
        } else {
            moves[count] = problem->scores[i].move;
            stated[count++] = problem->scores[i].discs;
        }
    }
    if (count == 0) {
        return true;
    }
    OutflankSearch rest = *search;
    rest.moves = moves;
    rest.move_count = count;
    rest.request.line_count = count;
    OutflankResult result;
    if (!outflank_search(engine, &rest, &result)) {
        return false;
    }
    task->nodes += result.nodes;
    for (int32_t i = 0; i < count; i++) {
        const int32_t at = find_line(&result, moves[i]);
        assert(at != NO_LINE);
        compare(search->task, &result.lines[at], stated[i], task);
    }
    return true;
}
