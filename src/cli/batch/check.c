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
    const Label move = line->length > 0 ? notation_square(task->given.size, line->moves[0])
                                        : (Label){"the position"};
    const Label score = notation_score(solved, true);
    const char *const outcome = solved > 0 ? "wins" : solved < 0 ? "loses" : "draws";
    const char *const earlier = task->error.message;
    error_set(&task->error, "%s%s %s %s%s, but the file says %+" PRId32, earlier,
              earlier[0] == '\0' ? "mismatch:" : ";", move.text, by_sign ? "" : "scores ",
              by_sign ? outcome : score.text, stated);
    return false;
}

static int32_t best_stated(const OutflankPosition *given)
{
    int32_t best = given->scores[0].score;
    for (int32_t i = 1; i < given->score_count; i++) {
        best = int_max(best, given->scores[i].score);
    }
    return best;
}

void check_best_score(const OutflankSearch *search, const OutflankResult *solved, Task *task)
{
    const OutflankPosition *const given = &task->given;
    const OutflankLine *const best = &solved->lines[0];
    bool agrees = given->score_count == 0 || compare(search->task, best, best_stated(given), task);
    for (int32_t i = 0; i < given->score_count && agrees && best->length > 0; i++) {
        const OutflankStatedScore *const stated = &given->scores[i];
        agrees = stated->move != best->moves[0] || compare(search->task, best, stated->score, task);
    }
}

enum { NO_LINE = -1 };

/* Returns the index of the line that a score for `move` is about. */
static int32_t find_line(const OutflankResult *solved, OutflankMove move)
{
    for (int32_t i = 0; i < solved->line_count; i++) {
        const OutflankLine *const line = &solved->lines[i];
        if (move == OUTFLANK_NO_MOVE ||
            move == (line->length > 0 ? line->moves[0] : OUTFLANK_PASS)) {
            return i;
        }
    }
    return NO_LINE;
}

bool check_every_score(Outflank *engine, const OutflankSearch *search, const OutflankResult *solved,
                       Task *task)
{
    const OutflankPosition *const given = &task->given;
    OutflankMove moves[OUTFLANK_SQUARES_MAX];
    int32_t stated[OUTFLANK_SQUARES_MAX];
    int32_t count = 0;
    for (int32_t i = 0; i < given->score_count; i++) {
        const int32_t at = find_line(solved, given->scores[i].move);
        if (at != NO_LINE) {
            compare(search->task, &solved->lines[at], given->scores[i].score, task);
        } else {
            moves[count] = given->scores[i].move;
            stated[count++] = given->scores[i].score;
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
