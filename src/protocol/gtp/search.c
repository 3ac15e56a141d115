/* search.c - the commands that analyse the position, or review the whole game. */
#include <float.h>
#include <inttypes.h>
#include <math.h>

#include "base/parse.h"
#include "protocol/display.h"
#include "protocol/gtp/handlers.h"
#include "protocol/move_json.h"
#include "protocol/review_json.h"
#include "record/notation.h"
#include "text/json.h"

enum { ANALYSIS_INTERVAL_DEFAULT_CS = 10 };

/* Returns whether there is an argument `index` that is not meant as a move. */
static bool is_number_at(const GtpCall *call, int32_t index)
{
    if (index >= call->count) {
        return false;
    }
    const char *const word = call->args[index];
    const char letter = ascii_lower(word[0]);
    const bool is_square = letter >= 'a' && letter <= 'z' && ascii_is_digit(word[1]);
    return !is_square && !parse_same_word(word, "pass");
}

/* Reads `[N] [MOVE...]`, from argument `index` on, into `search`, which then points to `moves`. */
static bool read_selection(GtpCall *call, int32_t index, OutflankSearch *search,
                           OutflankMove moves[WORDS_MAX])
{
    search->request.line_count = OUTFLANK_SQUARES_MAX;
    if (is_number_at(call, index) &&
        !gtp_read_integer(call, index++, 1, INT32_MAX, &search->request.line_count)) {
        return false;
    }
    search->moves = moves;
    for (; index < call->count; index++) {
        if (!outflank_parse_move(call->engine, call->args[index], &moves[search->move_count++])) {
            return false;
        }
    }
    return true;
}

static void append_json_hints(GtpCall *call, const OutflankResult *result)
{
    for (int32_t i = 0; i < result->line_count && result->lines[i].length > 0; i++) {
        gtp_begin_json_line(call, "move", result, i);
        json_end_line(&call->reply);
    }
}

bool gtp_hint(GtpCall *call)
{
    OutflankSearch search = session_search(call->session, OUTFLANK_TASK_HINT);
    OutflankMove moves[WORDS_MAX];
    OutflankResult result;
    if (!read_selection(call, 0, &search, moves) ||
        !outflank_search(call->engine, &search, &result)) {
        return false;
    }
    if (move_json_is_wanted(call->engine)) {
        append_json_hints(call, &result);
    } else {
        display_hints(&call->reply, call->engine, &result);
    }
    return true;
}

typedef struct {
    GtpCall *call;
    bool as_json;
    double interval_s;
    double due_s; /* No batch goes out before this much of the search has passed. */
    uint64_t nodes_sent;
} Analysis;

static void send_batch(Analysis *analysis, const OutflankResult *result)
{
    GtpCall *const call = analysis->call;
    if (analysis->as_json) {
        append_json_hints(call, result);
    } else {
        display_hints(&call->reply, call->engine, result);
        text_printf(&call->reply, "info %" PRIu64 " %.3f\n", result->nodes, result->seconds);
    }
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
    /* Without an inbox no input is read during the search, so nothing could stop it. It then gets
     * the limits of a hint. */
    Inbox *const inbox = call->session->inbox;
    OutflankSearch search =
        session_search(call->session, inbox != NULL ? OUTFLANK_TASK_ANALYZE : OUTFLANK_TASK_HINT);
    OutflankMove moves[WORDS_MAX];
    int32_t interval_cs = ANALYSIS_INTERVAL_DEFAULT_CS;
    const bool has_interval = is_number_at(call, 0);
    if ((has_interval && !gtp_read_integer(call, 0, 0, INT32_MAX, &interval_cs)) ||
        !read_selection(call, has_interval, &search, moves)) {
        return false;
    }
    Analysis analysis = {.call = call,
                         .as_json = move_json_is_wanted(call->engine),
                         .interval_s = interval_cs / 100.0,
                         .nodes_sent = UINT64_MAX};
    search.request.progress = send_batch_if_due;
    search.request.context = &analysis;
    if (inbox != NULL) {
        inbox_yield(inbox);
    }
    OutflankResult result;
    if (!outflank_search(call->engine, &search, &result)) {
        return false;
    }
    if (result.nodes != analysis.nodes_sent) {
        send_batch(&analysis, &result);
    }
    return true;
}

/* Runs a search that must end in a proof, within `[SECONDS]`. */
static bool prove(GtpCall *call, OutflankSearch *search, OutflankResult *out)
{
    double *const seconds = &search->request.seconds;
    if (call->count > 0) {
        if (!gtp_read_seconds(call, 0, 0, seconds)) {
            return false;
        }
        *seconds = fmax(*seconds, DBL_MIN); /* Zero would mean no limit. */
    }
    return outflank_search(call->engine, search, out);
}

static void send_progress(const OutflankResult *so_far, void *context)
{
    GtpCall *const call = context;
    gtp_begin_json_line(call, "progress", so_far, 0);
    json_end_line(&call->reply);
    gtp_stream(call);
}

static bool solve_as_json(GtpCall *call)
{
    OutflankSearch search = session_search(call->session, OUTFLANK_TASK_SOLVE);
    search.request.progress = send_progress;
    search.request.context = call;
    OutflankResult result;
    if (!prove(call, &search, &result)) {
        gtp_add_error_line(call, outflank_error(call->engine));
        return false;
    }
    gtp_begin_json_line(call, "solution", &result, 0);
    json_end_line(&call->reply);
    return true;
}

bool gtp_solve(GtpCall *call)
{
    if (move_json_is_wanted(call->engine)) {
        return solve_as_json(call);
    }
    OutflankSearch search = session_search(call->session, OUTFLANK_TASK_SOLVE);
    OutflankResult result;
    if (!prove(call, &search, &result)) {
        return false;
    }
    const OutflankLine *const line = &result.lines[0];
    text_printf(&call->reply, "%s%s", notation_score(line->score, true).text,
                line->length > 0 ? " " : "");
    display_moves(&call->reply, call->engine, line->moves, line->length);
    return true;
}

bool gtp_solve_wld(GtpCall *call)
{
    OutflankSearch search = session_search(call->session, OUTFLANK_TASK_WLD);
    OutflankResult result;
    if (!prove(call, &search, &result)) {
        return false;
    }
    const OutflankLine *const line = &result.lines[0];
    text_append(&call->reply, display_outcome(line->score));
    if (line->length > 0) {
        text_printf(&call->reply, " %s", outflank_move_name(call->engine, line->moves[0]).text);
    }
    return true;
}

bool gtp_evaluate(GtpCall *call)
{
    const bool exact = outflank_status(call->engine).finished;
    const double score = outflank_evaluate(call->engine);
    if (isnan(score)) {
        return false;
    }
    text_append(&call->reply, notation_score(score, exact).text);
    return true;
}

bool gtp_stop(GtpCall *call)
{
    /* The reading thread has already stopped the searches. This only prevents pondering. */
    call->session->resting = true;
    return true;
}

bool gtp_clear_cache(GtpCall *call)
{
    outflank_clear_cache(call->engine);
    return true;
}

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
        gtp_add_error_line(call, outflank_error(call->engine));
    }
    outflank_review_destroy(review);
    return done;
}
