/* search.c - the commands that search. */
#include <inttypes.h>
#include <math.h>

#include "protocol/display.h"
#include "protocol/gtp/handlers.h"
#include "record/notation.h"

enum { ANALYSIS_INTERVAL_DEFAULT_CS = 10 };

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

bool gtp_hint(GtpCall *call)
{
    OutflankRequest request = session_request(call->session);
    request.line_count = OUTFLANK_SQUARES_MAX;
    OutflankResult result;
    if ((call->count > 0 && !gtp_read_integer(call, 0, 1, INT32_MAX, &request.line_count)) ||
        !outflank_hint(call->engine, &request, &result)) {
        return false;
    }
    display_hints(&call->reply, call->engine, &result);
    return true;
}

typedef struct {
    GtpCall *call;
    double interval_s;
    double due_s; /* No batch goes out before this much of the search has passed. */
    uint64_t nodes_sent;
} Analysis;

static void send_batch(Analysis *analysis, const OutflankResult *result)
{
    GtpCall *const call = analysis->call;
    display_hints(&call->reply, call->engine, result);
    text_printf(&call->reply, "info %" PRIu64 " %.3f\n", result->nodes, result->seconds);
    gtp_stream(call);
    analysis->due_s = result->seconds + analysis->interval_s;
    analysis->nodes_sent = result->nodes;
}

static void send_batch_if_due(const OutflankResult *so_far, void *context)
{
    Analysis *const analysis = context;
    if (so_far->seconds >= analysis->due_s) {
        send_batch(analysis, so_far);
    }
}

bool gtp_analyze(GtpCall *call)
{
    int32_t interval_cs = ANALYSIS_INTERVAL_DEFAULT_CS;
    if (call->count > 0 && !gtp_read_integer(call, 0, 0, INT32_MAX, &interval_cs)) {
        return false;
    }
    Analysis analysis = {.call = call, .interval_s = interval_cs / 100.0, .nodes_sent = UINT64_MAX};
    OutflankRequest request = session_request(call->session);
    request.line_count = OUTFLANK_SQUARES_MAX;
    request.progress = send_batch_if_due;
    request.context = &analysis;

    /* With nobody reading input meanwhile, it has to end by itself, as a hint does. */
    Inbox *const inbox = call->session->inbox;
    if (inbox != NULL) {
        inbox_yield(inbox);
    }
    OutflankResult result;
    if (!(inbox != NULL ? outflank_analyze : outflank_hint)(call->engine, &request, &result)) {
        return false;
    }
    if (result.nodes != analysis.nodes_sent) {
        send_batch(&analysis, &result);
    }
    return true;
}

bool gtp_solve(GtpCall *call)
{
    OutflankRequest request = session_request(call->session);
    if (call->count > 0) {
        if (!gtp_read_seconds(call, 0, 0, &request.seconds)) {
            return false;
        }
        request.seconds = fmax(request.seconds, 1e-9); /* Zero would mean no limit. */
    }
    OutflankResult result;
    if (!outflank_solve(call->engine, &request, &result)) {
        return false;
    }
    const OutflankLine *const line = &result.lines[0];
    text_printf(&call->reply, "%s%s", notation_score(line->score, true).text,
                line->length > 0 ? " " : "");
    display_moves(&call->reply, call->engine, line->moves, line->length);
    return true;
}

bool gtp_evaluate(GtpCall *call)
{
    const bool exact = outflank_status(call->engine).finished;
    text_append(&call->reply, notation_score(outflank_evaluate(call->engine), exact).text);
    return true;
}

bool gtp_stop(GtpCall *call)
{
    /* The reader has already stopped the searches; what is left is to stay idle. */
    call->session->resting = true;
    return true;
}

bool gtp_clear_cache(GtpCall *call)
{
    outflank_clear_cache(call->engine);
    return true;
}
