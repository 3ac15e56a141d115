/* review.c - the line that scores every position of the game. */
#include "outflank/review.h"

#include <inttypes.h>

#include "protocol/nboard/handlers.h"

static void send_score(int32_t history_length, double black_score, void *context)
{
    NboardCall *const call = context;
    /* Adding zero keeps a draw from being written as -0.00. */
    text_printf(&call->out, "analysis %" PRId32 " %.2f\n", history_length, black_score + 0.0);
    session_send(call->session, &call->out);
}

bool nboard_analyze(NboardCall *call)
{
    const OutflankReviewRequest request = {.progress = send_score, .context = call};
    call->session->searched = true;
    nboard_send_status(call, "Analysing the game");
    OutflankReview *const review = outflank_review(call->engine, &request);
    if (review == NULL && outflank_error_code(call->engine) != OUTFLANK_ERROR_STOPPED) {
        return false;
    }
    outflank_review_destroy(review);
    text_append(&call->out, "status\n");
    return true;
}
