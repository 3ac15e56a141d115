/* coach.c - the commands for a learner: advice, verdicts, the repertoire and the levels. */
#include "protocol/gtp/handlers.h"
#include "protocol/move_json.h"
#include "record/notation.h"
#include "text/json.h"

enum { SCORE_DECIMALS = 2 };

static void add_advised(GtpCall *call, OutflankAdvisedMove move)
{
    move_json_move(&call->reply, "move", call->engine, move.move);
    json_decimal(&call->reply, "score", move.score, SCORE_DECIMALS);
    json_boolean(&call->reply, "book", move.in_book);
}

bool gtp_advice(GtpCall *call)
{
    const OutflankRequest request = session_request(call->session);
    OutflankAdvice advice;
    if (!outflank_advise(call->engine, &request, &advice)) {
        return false;
    }
    Text *const out = &call->reply;
    json_begin_line(out, "advice");
    json_boolean(out, "exact", advice.exact);
    json_integer(out, "depth", advice.depth);
    move_json_pv(out, call->engine, &advice.best);
    json_begin_list(out, "moves");
    for (int32_t i = 0; i < advice.count; i++) {
        json_begin_object(out, NULL);
        add_advised(call, advice.moves[i]);
        json_end_object(out);
    }
    json_end_list(out);
    json_end_line(out);
    return true;
}

bool gtp_verdict(GtpCall *call)
{
    static const char *const KINDS[] = {
        [OUTFLANK_VERDICT_FORCED] = "forced", [OUTFLANK_VERDICT_FOUND] = "found",
        [OUTFLANK_VERDICT_BEST] = "best",     [OUTFLANK_VERDICT_GOOD] = "good",
        [OUTFLANK_VERDICT_COSTLY] = "costly", [OUTFLANK_VERDICT_DECISIVE] = "decisive"};
    const OutflankRequest request = session_request(call->session);
    OutflankVerdict verdict;
    if (!outflank_judge(call->engine, &request, &verdict)) {
        return false;
    }
    Text *const out = &call->reply;
    json_begin_line(out, "verdict");
    json_string(out, "kind", KINDS[verdict.kind]);
    json_integer(out, "node", verdict.node);
    json_string(out, "colour", notation_colour_name((Colour)verdict.colour));
    add_advised(call, verdict.played);
    move_json_move(out, "best", call->engine, verdict.best.move);
    json_decimal(out, "best_score", verdict.best.score, SCORE_DECIMALS);
    json_integer(out, "loss", (int64_t)verdict.loss);
    json_boolean(out, "exact", verdict.exact);
    json_boolean(out, "retry", verdict.retry);
    json_string(out, "text", verdict.text);
    json_end_line(out);
    return true;
}

bool gtp_drill(GtpCall *call)
{
    static const char *const STATES[] = {[OUTFLANK_DRILL_NONE] = "none",
                                         [OUTFLANK_DRILL_IN_LINE] = "in_line",
                                         [OUTFLANK_DRILL_LEFT] = "left",
                                         [OUTFLANK_DRILL_FINISHED] = "finished"};
    OutflankDrill drill;
    outflank_drill(call->engine, &drill);
    Text *const out = &call->reply;
    json_begin_line(out, "drill");
    json_string(out, "state", STATES[drill.state]);
    if (drill.state != OUTFLANK_DRILL_NONE) {
        json_string(out, "colour", notation_colour_name((Colour)drill.colour));
    }
    json_begin_list(out, "wanted");
    for (int32_t i = 0; i < drill.wanted_count; i++) {
        json_begin_object(out, NULL);
        move_json_move(out, "move", call->engine, drill.wanted[i].move);
        json_integer(out, "count", drill.wanted[i].count);
        json_end_object(out);
    }
    json_end_list(out);
    if (drill.node != OUTFLANK_NO_NODE) {
        move_json_move(out, "played", call->engine, drill.played);
        json_integer(out, "node", drill.node);
        json_boolean(out, "news", drill.is_news);
        json_string(out, "text", drill.text);
    }
    json_end_line(out);
    return true;
}

bool gtp_skill_levels(GtpCall *call)
{
    OutflankSkill skill;
    for (int32_t level = 1; outflank_describe_skill(level, &skill); level++) {
        json_begin_line(&call->reply, "skill");
        json_integer(&call->reply, "level", level);
        json_string(&call->reply, "name", skill.name);
        json_string(&call->reply, "description", skill.description);
        json_end_line(&call->reply);
    }
    return true;
}
