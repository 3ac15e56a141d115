#include "cli/batch/check.h"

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
        problem->score_count == 0 || compare(search->task, best, obf_best_score(problem), task);
    for (int32_t i = 0; i < problem->score_count && agrees && best->length > 0; i++) {
        const ScoredMove *const stated = &problem->scores[i];
        agrees = stated->move != best->moves[0] || compare(search->task, best, stated->discs, task);
    }
}

/* Returns the line that a score for `move` is about, or NULL if `solved` has none. */
static const OutflankLine *find_line(const OutflankResult *solved, Square move)
{
    const OutflankLine *const best = &solved->lines[0];
    if (move == SQUARE_NONE || (move == SQUARE_PASS && best->length == 0)) {
        return best;
    }
    for (const OutflankLine *line = best; line < best + solved->line_count; line++) {
        if (line->length > 0 && line->moves[0] == move) {
            return line;
        }
    }
    return NULL;
}

bool check_every_score(Outflank *engine, const OutflankSearch *search, const OutflankResult *solved,
                       Task *task)
{
    const Problem *const problem = &task->problem;
    OutflankMove moves[COUNT_OF(problem->scores)];
    int32_t stated[COUNT_OF(problem->scores)];
    int32_t count = 0;
    for (int32_t i = 0; i < problem->score_count; i++) {
        const OutflankLine *const line = find_line(solved, problem->scores[i].move);
        if (line != NULL) {
            compare(search->task, line, problem->scores[i].discs, task);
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
        const OutflankLine *const line = find_line(&result, moves[i]);
        if (line != NULL) {
            compare(search->task, line, stated[i], task);
        }
    }
    return true;
}
