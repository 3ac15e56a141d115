#include "cli/play/coach.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "board/rules.h"
#include "record/notation.h"

enum {
    HINT_MOVES = 3,
    /* Endings this short are solved whatever the options, since that is quick. */
    SOLVED_EMPTIES_STANDARD = 20,
    SOLVED_EMPTIES_OTHER = 14,
};

static const double SOLVE_TIME_MAX_S = 3;

/* Estimates are not so fine that a smaller loss means anything, or is worth a question. */
static const double NOISE_DISCS = 1;
static const double MISTAKE_DISCS = 2;

void coach_release(Coach *coach)
{
    text_release(&coach->position);
    text_release(&coach->best_line);
    text_release(&coach->solution);
    memset(coach, 0, sizeof *coach);
}

static bool is_short_ending(const Outflank *engine)
{
    const OutflankStatus status = outflank_status(engine);
    const int32_t size = outflank_size(engine);
    return size * size - status.discs[OUTFLANK_BLACK] - status.discs[OUTFLANK_WHITE] <=
           (size == BOARD_SIZE_STANDARD ? SOLVED_EMPTIES_STANDARD : SOLVED_EMPTIES_OTHER);
}

static bool score_all_moves(Outflank *engine, double seconds, OutflankResult *result)
{
    OutflankSearch search = {
        .task = OUTFLANK_TASK_SOLVE,
        .request = {.line_count = OUTFLANK_SQUARES_MAX,
                    .seconds = seconds > 0 ? fmin(seconds, SOLVE_TIME_MAX_S) : SOLVE_TIME_MAX_S},
        .one_depth = true};
    if (is_short_ending(engine) && outflank_search(engine, &search, result)) {
        return true;
    }
    search.task = OUTFLANK_TASK_HINT;
    search.request.seconds = seconds;
    return outflank_search(engine, &search, result);
}

bool coach_study(Coach *coach, Outflank *engine, double seconds)
{
    if (coach->count > 0 && strcmp(text_string(&coach->position), outflank_position(engine)) == 0) {
        return true;
    }
    OutflankResult result;
    if (!score_all_moves(engine, seconds, &result)) {
        return false;
    }
    text_clear(&coach->position);
    text_append(&coach->position, outflank_position(engine));
    text_clear(&coach->best_line);
    display_moves(&coach->best_line, engine, result.lines[0].moves, result.lines[0].length);
    coach->count = result.line_count;
    coach->depth = result.lines[0].depth;
    coach->exact = true;
    for (int32_t i = 0; i < result.line_count; i++) {
        coach->scores[i] = (DisplayScore){result.lines[i].moves[0], result.lines[i].score};
        coach->exact = coach->exact && result.lines[i].exact;
    }
    return true;
}

static void append_scored(Text *out, const Coach *coach, const Outflank *engine, DisplayScore move)
{
    text_printf(out, "%s (%s)", outflank_move_name(engine, move.move).text,
                notation_score(move.score, coach->exact).text);
}

void coach_show_hint(const Coach *coach, const Outflank *engine, bool in_colour, Text *out)
{
    text_append_char(out, '\n');
    display_scores(out, engine, coach->scores, coach->count, in_colour);
    text_printf(out, "%s's final margin after each move, ",
                display_side(outflank_status(engine).to_move));
    if (coach->exact) {
        text_append(out, "with perfect play\nHint:");
    } else {
        text_printf(out, "estimated at depth %" PRId32 "\nHint:", coach->depth);
    }
    for (int32_t i = 0; i < coach->count && i < HINT_MOVES; i++) {
        text_append(out, i > 0 ? ", " : " ");
        append_scored(out, coach, engine, coach->scores[i]);
    }
    text_append_char(out, '\n');
}

void coach_set_goal(Coach *coach, const Outflank *engine, Text *out)
{
    const char *const side = display_side(outflank_status(engine).to_move);
    const double score = coach->scores[0].score;
    text_append(&coach->solution, coach->exact ? text_string(&coach->best_line) : "");
    if (!coach->exact) {
        text_printf(out, "Coach: %s to play, and stands at about %s\n", side,
                    notation_score(score, false).text);
    } else if (score == 0) {
        text_printf(out, "Coach: %s to play and draw\n", side);
    } else {
        text_printf(out, "Coach: %s to play and %s %.0f\n", side,
                    score > 0 ? "win by" : "hold the loss to", fabs(score));
    }
}

static void append_discs(Text *out, double discs, bool exact)
{
    text_printf(out, "%s%.0f disc%s", exact ? "" : "about ", round(discs),
                round(discs) == 1 ? "" : "s");
}

static void praise(const Coach *coach, const Outflank *engine, DisplayScore played, Text *out)
{
    const DisplayScore best = coach->scores[0];
    const double second = coach->scores[1].score;
    append_scored(out, coach, engine, played);
    if (coach->exact && strcmp(display_outcome(best.score), display_outcome(second)) != 0) {
        text_printf(out, " is best, and the only move that %ss. Well found!\n",
                    display_outcome(best.score));
    } else if (played.score == best.score) {
        text_append(out, second == best.score ? " is one of the best\n" : " is best\n");
    } else {
        text_append(out, " is about as good as the best, ");
        append_scored(out, coach, engine, best);
        text_append_char(out, '\n');
    }
}

static void blame(const Coach *coach, const Outflank *engine, DisplayScore played, Text *out)
{
    const DisplayScore best = coach->scores[0];
    append_scored(out, coach, engine, played);
    text_append(out, " costs ");
    append_discs(out, best.score - played.score, coach->exact);
    if (coach->exact && strcmp(display_outcome(best.score), display_outcome(played.score)) != 0) {
        text_printf(out, ", and turns a %s into a %s", display_outcome(best.score),
                    display_outcome(played.score));
    }
    text_append(out, ". Best was ");
    int32_t last = 0;
    for (; last + 1 < HINT_MOVES && coach->scores[last + 1].score == best.score; last++) {
        text_printf(out, "%s or ", outflank_move_name(engine, coach->scores[last].move).text);
    }
    append_scored(out, coach, engine, coach->scores[last]);
    text_append_char(out, '\n');
}

bool coach_judge(Coach *coach, const Outflank *engine, Text *out)
{
    const int32_t index = outflank_history_length(engine) - 1;
    OutflankMove move = OUTFLANK_PASS;
    outflank_history(engine, index, &move);
    int32_t rank = 0;
    while (rank < coach->count && coach->scores[rank].move != move) {
        rank++;
    }
    if (rank == coach->count) {
        return false;
    }
    const DisplayScore played = coach->scores[rank];
    const double shortfall = coach->scores[0].score - played.score;
    const double loss = shortfall >= NOISE_DISCS ? round(shortfall) : 0;
    coach->verdicts[index] = (Verdict){.judged = coach->count > 1,
                                       .exact = coach->exact,
                                       .best = coach->scores[0].move,
                                       .loss = loss};

    text_append(out, "Coach: ");
    if (coach->count == 1) {
        append_scored(out, coach, engine, played);
        text_append(out, " was the only move\n");
    } else if (loss == 0) {
        praise(coach, engine, played, out);
    } else {
        blame(coach, engine, played, out);
    }
    return loss > 0 && (coach->exact || loss >= MISTAKE_DISCS);
}

void coach_skip(Coach *coach, const Outflank *engine)
{
    coach->verdicts[outflank_history_length(engine) - 1].judged = false;
}

/* One side's judged moves. */
typedef struct {
    int32_t choices;
    int32_t mistakes;
    double loss;
    bool estimated;
    Text list;
} Total;

static Total add_up(const Coach *coach, const Outflank *engine, OutflankColour colour)
{
    Total total = {0};
    int32_t number = 0;
    for (int32_t i = 0; i < outflank_history_length(engine); i++) {
        const Verdict verdict = coach->verdicts[i];
        OutflankMove move = OUTFLANK_PASS;
        const bool counts = outflank_history(engine, i, &move) == colour && verdict.judged;
        number += move != OUTFLANK_PASS;
        total.choices += counts;
        total.estimated = total.estimated || (counts && !verdict.exact);
        if (counts && verdict.loss > 0) {
            total.mistakes++;
            total.loss += verdict.loss;
            text_printf(&total.list, "  %" PRId32 ". %s cost ", number,
                        outflank_move_name(engine, move).text);
            append_discs(&total.list, verdict.loss, verdict.exact);
            text_printf(&total.list, "; best was %s\n",
                        outflank_move_name(engine, verdict.best).text);
        }
    }
    return total;
}

static const char *plural(int32_t count)
{
    return count == 1 ? "" : "s";
}

void coach_sum_up(const Coach *coach, const Outflank *engine, Text *out)
{
    int32_t mistakes = 0;
    for (OutflankColour colour = OUTFLANK_BLACK; colour <= OUTFLANK_WHITE; colour++) {
        Total total = add_up(coach, engine, colour);
        mistakes += total.mistakes;
        const int32_t takebacks = coach->takebacks[colour];
        if (total.choices > 0) {
            text_printf(out, "Coach: %s lost a total of ", display_side(colour));
            append_discs(out, total.loss, !total.estimated || total.loss == 0);
            text_printf(out, " in %" PRId32 " choice%s", total.choices, plural(total.choices));
            if (takebacks > 0) {
                text_printf(out, ", after %" PRId32 " takeback%s", takebacks, plural(takebacks));
            } else if (total.mistakes == 0 && !total.estimated &&
                       outflank_status(engine).finished) {
                text_append(out, ". Perfect play!");
            }
            text_printf(out, "\n%s", text_string(&total.list));
        }
        text_release(&total.list);
    }
    if (coach->solution.length > 0 &&
        (mistakes > 0 || outflank_decision(engine) == OUTFLANK_BY_RESIGNATION)) {
        text_printf(out, "Coach: Perfect play was %s\n", text_string(&coach->solution));
    }
}
