/* choice.c - the commands about the engine's own move. */
#include "protocol/display.h"
#include "protocol/gtp/handlers.h"
#include "protocol/move_json.h"
#include "text/json.h"

typedef bool Chooser(Outflank *engine, OutflankColour colour, const OutflankRequest *request,
                     OutflankMove *out);

static bool reply_with_move(GtpCall *call, Chooser *choose)
{
    const OutflankRequest request = session_request(call->session);
    OutflankColour colour = OUTFLANK_BLACK;
    OutflankMove move = OUTFLANK_PASS;
    if (!gtp_read_colour(call, 0, &colour) || !choose(call->engine, colour, &request, &move)) {
        return false;
    }
    call->session->resting = false;
    display_moves(&call->reply, call->engine, &move, 1);
    return true;
}

bool gtp_genmove(GtpCall *call)
{
    return reply_with_move(call, outflank_make_move);
}

bool gtp_reg_genmove(GtpCall *call)
{
    return reply_with_move(call, outflank_choose_move);
}

static const char *source_name(OutflankSource source)
{
    switch (source) {
    case OUTFLANK_SOURCE_FORCED:
        return "forced";
    case OUTFLANK_SOURCE_SKILL:
        return "skill";
    case OUTFLANK_SOURCE_VARIETY:
        return "variety";
    case OUTFLANK_SOURCE_BOOK:
        return "book";
    case OUTFLANK_SOURCE_REPERTOIRE:
        return "repertoire";
    case OUTFLANK_SOURCE_SEARCH:
        break;
    }
    return "search";
}

bool gtp_last_search(GtpCall *call)
{
    OutflankResult choice;
    OutflankSource source = OUTFLANK_SOURCE_SEARCH;
    if (!outflank_last_choice(call->engine, &choice, &source)) {
        return false;
    }
    if (move_json_is_wanted(call->engine)) {
        gtp_begin_json_line(call, "move", &choice, 0);
        json_string(&call->reply, "source", source_name(source));
        json_end_line(&call->reply);
    } else {
        display_hints(&call->reply, call->engine, &choice);
    }
    return true;
}
