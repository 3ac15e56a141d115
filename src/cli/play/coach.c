#include "cli/play/coach.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "protocol/display.h"
#include "record/notation.h"

enum { HINT_MOVES = 3 };

void coach_release(Coach *coach)
{
    text_release(&coach->solution);
    memset(coach, 0, sizeof *coach);
}

static void draw_advice(const Outflank *engine, const OutflankAdvice *advice, bool in_colour,
                        Text *out)
{
    DisplayScore scores[OUTFLANK_SQUARES_MAX];
    for (int32_t i = 0; i < advice->count; i++) {
        scores[i] = (DisplayScore){advice->moves[i].move, advice->moves[i].score};
    }
    text_append_char(out, '\n');
    display_scores(out, engine, scores, advice->count, in_colour);
    text_printf(out, "%s's final margin after each move, ",
                display_side(outflank_status(engine).to_move));
    if (advice->exact) {
        text_append(out, "with perfect play\n");
    } else {
        text_printf(out, "%sestimated at depth %" PRId32 "\n",
                    advice->moves[0].in_book ? "from the book or " : "", advice->depth);
    }
}

void coach_show_hint(Outflank *engine, double seconds, bool in_colour, Text *out)
{
    OutflankAdvice advice;
    if (!outflank_advise(engine, &(OutflankRequest){.seconds = seconds}, &advice)) {
        text_printf(out, "No hint: %s\n", outflank_error(engine));
        return;
    }
    draw_advice(engine, &advice, in_colour, out);
    for (int32_t i = 0; i < advice.count && i < HINT_MOVES; i++) {
        text_printf(out, "%s%s (%s)",
                    i > 0 ? ", " : "Hint: ", outflank_move_name(engine, advice.moves[i].move).text,
                    notation_score(advice.moves[i].score, advice.exact).text);
    }
    OutflankDrill drill;
    outflank_drill(engine, &drill);
    for (int32_t i = 0; drill.state == OUTFLANK_DRILL_IN_LINE && i < drill.wanted_count; i++) {
        text_printf(out, "%s%s", i > 0 ? ", " : "\nRepertoire: ",
                    outflank_move_name(engine, drill.wanted[i].move).text);
    }
    text_append_char(out, '\n');
}

void coach_set_goal(Coach *coach, Outflank *engine, Text *out)
{
    OutflankAdvice advice;
    if (!outflank_advise(engine, NULL, &advice)) {
        return;
    }
    const char *const side = display_side(outflank_status(engine).to_move);
    const double score = advice.moves[0].score;
    if (!advice.exact) {
        text_printf(out, "Coach: %s to play, and stands at about %s\n", side,
                    notation_score(score, false).text);
        return;
    }
    display_moves(&coach->solution, engine, advice.best.moves, advice.best.length);
    if (score == 0) {
        text_printf(out, "Coach: %s to play and draw\n", side);
    } else {
        text_printf(out, "Coach: %s to play and %s %.0f\n", side,
                    score > 0 ? "win by" : "hold the loss to", fabs(score));
    }
}

bool coach_judge(Coach *coach, Outflank *engine, Text *out)
{
    OutflankVerdict verdict;
    if (!outflank_judge(engine, NULL, &verdict)) {
        return false;
    }
    coach->costs[outflank_history_length(engine) - 1] =
        (Cost){.judged = verdict.kind != OUTFLANK_VERDICT_FORCED,
               .exact = verdict.exact,
               .best = verdict.best.move,
               .loss = verdict.loss};
    text_printf(out, "Coach: %s\n", verdict.text);
    coach_follow_drill(engine, out);
    return verdict.retry;
}

void coach_follow_drill(const Outflank *engine, Text *out)
{
    OutflankDrill drill;
    outflank_drill(engine, &drill);
    if (drill.is_news) {
        text_printf(out, "Coach: %s\n", drill.text);
    }
}

void coach_skip(Coach *coach, const Outflank *engine)
{
    coach->costs[outflank_history_length(engine) - 1].judged = false;
}

static void append_discs(Text *out, double discs, bool exact)
{
    text_printf(out, "%s%.0f disc%s", exact ? "" : "about ", discs, discs == 1 ? "" : "s");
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
        const Cost cost = coach->costs[i];
        OutflankMove move = OUTFLANK_PASS;
        const bool counts = outflank_history(engine, i, &move) == colour && cost.judged;
        number += move != OUTFLANK_PASS;
        total.choices += counts;
        total.estimated = total.estimated || (counts && !cost.exact);
        if (counts && cost.loss > 0) {
            total.mistakes++;
            total.loss += cost.loss;
            text_printf(&total.list, "  %" PRId32 ". %s cost ", number,
                        outflank_move_name(engine, move).text);
            append_discs(&total.list, cost.loss, cost.exact);
            text_printf(&total.list, "; best was %s\n", outflank_move_name(engine, cost.best).text);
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
