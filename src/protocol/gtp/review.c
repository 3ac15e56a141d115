/* review.c - the command that reviews the game. */
#include "base/parse.h"
#include "protocol/gtp/handlers.h"
#include "protocol/review_json.h"
#include "text/json.h"

static Report report_of(const GtpCall *call, const OutflankReview *review)
{
    return (Report){.game = call->engine, .review = review, .file = "", .number = 1};
}

static void send_move(const OutflankReviewedMove *move, int32_t move_count, void *context)
{
    GtpCall *const call = context;
    const Report report = report_of(call, NULL);
    review_json_move(&call->reply, &report, move);
    json_begin_line(&call->reply, "progress");
    json_integer(&call->reply, "done", move_count - move->ply + 1);
    json_integer(&call->reply, "total", move_count);
    json_end_line(&call->reply);
    gtp_stream(call);
}

bool gtp_review(GtpCall *call)
{
    const bool annotates = call->count > 0;
    if (annotates && !parse_same_word(call->args[0], "annotate")) {
        return FAIL(&call->error, "syntax error: '%.20s' is not annotate", call->args[0]);
    }
    const OutflankReviewRequest request = {
        .main_line = true, .keep_if_stopped = true, .move_done = send_move, .context = call};
    call->session->searched = true;
    OutflankReview *const review = outflank_review(call->engine, &request);
    const bool done = review != NULL && (!annotates || outflank_annotate(call->engine, review));
    if (done) {
        const Report report = report_of(call, review);
        review_json_summary(&call->reply, &report);
        gtp_stream(call);
    } else {
        /* For a reply that has begun, and so can no longer start with '?'. */
        json_begin_line(&call->reply, "error");
        json_string(&call->reply, "message", outflank_error(call->engine));
        json_end_line(&call->reply);
    }
    outflank_review_destroy(review);
    return done;
}
