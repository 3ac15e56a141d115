/* state.c - the command that tells a front end all that it needs to draw the board. */
#include <math.h>

#include "base/parse.h"
#include "protocol/gtp/handlers.h"
#include "protocol/move_json.h"
#include "record/notation.h"
#include "text/json.h"

enum { SECONDS_DECIMALS = 3, MARGIN_DECIMALS = 2 };

static void add_colour(Text *out, const char *key, OutflankColour colour)
{
    if (colour == OUTFLANK_NOBODY) {
        json_null(out, key);
    } else {
        json_string(out, key, notation_colour_name((Colour)colour));
    }
}

static void add_moves(Text *out, const char *key, const Outflank *engine, const OutflankMoves *list)
{
    json_begin_list(out, key);
    for (int32_t i = 0; i < list->count; i++) {
        move_json_move(out, NULL, engine, list->moves[i]);
    }
    json_end_list(out);
}

static void add_board(Text *out, Outflank *engine)
{
    static const char *const RULES[] = {"captures", "ending", "goal", "scoring", "start"};
    const int32_t size = outflank_size(engine);
    json_integer(out, "size", size);
    json_begin_object(out, "rules");
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        json_string(out, RULES[i], outflank_rule(engine, RULES[i]));
    }
    json_end_object(out);

    char columns[BOARD_SIZE_MAX + 1] = "";
    for (int32_t column = 0; column < size; column++) {
        columns[column] = ascii_lower(outflank_move_name(engine, (OutflankMove)column).text[0]);
    }
    json_string(out, "columns", columns);
    json_string(out, "position", outflank_position(engine));
}

static void add_turn(Text *out, const Outflank *engine, const OutflankStatus *status)
{
    OutflankMoves legal;
    outflank_legal_moves(engine, &legal);
    add_colour(out, "to_move", status->finished ? OUTFLANK_NOBODY : status->to_move);
    add_moves(out, "legal", engine, &legal);
    json_boolean(out, "must_pass", legal.count > 0 && legal.moves[0] == OUTFLANK_PASS);
}

static void add_last_move(Text *out, const Outflank *engine)
{
    OutflankMove last = OUTFLANK_PASS;
    OutflankColour passed = OUTFLANK_NOBODY;
    int32_t ply = 0;
    for (int32_t i = 0; i < outflank_history_length(engine); i++) {
        OutflankMove move = OUTFLANK_PASS;
        const OutflankColour mover = outflank_history(engine, i, &move);
        passed = move == OUTFLANK_PASS ? mover : OUTFLANK_NOBODY;
        last = move == OUTFLANK_PASS ? last : move;
        ply += move != OUTFLANK_PASS;
    }
    if (ply > 0) {
        move_json_move(out, "last", engine, last);
    } else {
        json_null(out, "last");
    }
    OutflankMoves flipped;
    outflank_flipped(engine, &flipped);
    add_moves(out, "flipped", engine, &flipped);
    add_colour(out, "passed", passed);
    json_integer(out, "ply", ply);
}

/* How the game stands on the board. `by` is NULL while it goes on. */
typedef struct {
    const char *by;
    OutflankColour winner;
    double black_margin; /* NAN if there is none. */
} Verdict;

/* A resignation, a loss on time or a stated result shows only at the end of a line, so that the
 * earlier positions of such a game count as still in play. */
static Verdict find_verdict(const Outflank *engine, const OutflankStatus *status)
{
    const int32_t at = outflank_current_node(engine);
    OutflankNode node;
    if (status->flagged != OUTFLANK_NOBODY && outflank_node(engine, at, &node) &&
        node.first_child == OUTFLANK_NO_NODE) {
        return (Verdict){"time", outflank_opponent(status->flagged), (double)NAN};
    }
    const OutflankDecision decision =
        at == outflank_last_node(engine) ? outflank_decision(engine) : OUTFLANK_UNDECIDED;
    if (decision == OUTFLANK_ON_TIME || decision == OUTFLANK_BY_RESIGNATION) {
        return (Verdict){decision == OUTFLANK_ON_TIME ? "time" : "resignation",
                         outflank_winner(engine), (double)NAN};
    }
    if (status->finished) {
        const int32_t margin = status->black_margin;
        const OutflankColour leader = margin > 0 ? OUTFLANK_BLACK : OUTFLANK_WHITE;
        return (Verdict){"discs", margin != 0 ? leader : OUTFLANK_NOBODY, margin};
    }
    return (Verdict){decision != OUTFLANK_UNDECIDED ? "stated" : NULL, outflank_winner(engine),
                     decision == OUTFLANK_BY_MARGIN ? outflank_margin(engine) : (double)NAN};
}

static void add_outcome(Text *out, const Outflank *engine, const OutflankStatus *status)
{
    json_begin_object(out, "discs");
    json_integer(out, "black", status->discs[OUTFLANK_BLACK]);
    json_integer(out, "white", status->discs[OUTFLANK_WHITE]);
    json_end_object(out);

    const Verdict verdict = find_verdict(engine, status);
    json_string(out, "status", verdict.by != NULL ? "over" : "playing");
    if (verdict.by == NULL) {
        json_null(out, "result");
        return;
    }
    json_begin_object(out, "result");
    add_colour(out, "winner", verdict.winner);
    json_string(out, "by", verdict.by);
    json_decimal(out, "margin", fabs(verdict.black_margin), MARGIN_DECIMALS);
    json_end_object(out);
}

static void add_clocks(Text *out, const Outflank *engine)
{
    static const char *const TIMINGS[] = {[OUTFLANK_UNTIMED] = "none",
                                          [OUTFLANK_INCREMENT] = "increment",
                                          [OUTFLANK_CANADIAN] = "canadian",
                                          [OUTFLANK_BYOYOMI] = "byoyomi"};
    if (isinf(outflank_time_left(engine, OUTFLANK_BLACK)) &&
        isinf(outflank_time_left(engine, OUTFLANK_WHITE))) {
        json_null(out, "clocks");
        return;
    }
    const OutflankTimeControl control = outflank_time_control(engine);
    json_begin_object(out, "clocks");
    json_string(out, "timing", TIMINGS[control.timing]);
    json_decimal(out, "main", control.main_s, SECONDS_DECIMALS);
    json_decimal(out, "extra", control.extra_s, SECONDS_DECIMALS);
    json_integer(out, "count", control.count);
    for (OutflankColour colour = OUTFLANK_BLACK; colour <= OUTFLANK_WHITE; colour++) {
        json_begin_object(out, notation_colour_name((Colour)colour));
        json_decimal(out, "seconds", outflank_time_left(engine, colour), SECONDS_DECIMALS);
        json_integer(out, "count", outflank_time_count(engine, colour));
        json_end_object(out);
    }
    json_end_object(out);
}

bool gtp_state(GtpCall *call)
{
    Text *const out = &call->reply;
    Outflank *const engine = call->engine;
    const OutflankStatus status = outflank_status(engine);
    json_begin_line(out, "state");
    add_board(out, engine);
    add_turn(out, engine, &status);
    add_last_move(out, engine);
    add_outcome(out, engine, &status);
    add_clocks(out, engine);
    json_string(out, "opening", outflank_opening_name(engine, NULL));
    json_integer(out, "node", outflank_current_node(engine));
    json_integer(out, "last_node", outflank_last_node(engine));
    json_end_line(out);
    return true;
}
