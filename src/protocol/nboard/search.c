/* search.c - the lines that search: go, hint, and analyze for the whole game. */
#include <inttypes.h>

#include "base/integer.h"
#include "base/parse.h"
#include "platform/time.h"
#include "protocol/nboard/handlers.h"

/* Until then the search deepens too fast to read, so its progress is not sent. */
static const double QUIET_START_S = 0.1;

enum { ALL_EXACT = INT32_MAX };

static OutflankName move_name(const Outflank *engine, OutflankMove move)
{
    return move == OUTFLANK_PASS ? (OutflankName){"PA"} : outflank_move_name(engine, move);
}

static void append_node_stats(NboardCall *call, const OutflankResult *result)
{
    text_printf(&call->out, "nodestats %" PRIu64 " %.3f\n", result->nodes, result->seconds);
}

static void send_depth(const OutflankResult *so_far, void *context)
{
    NboardCall *const call = context;
    if (so_far->seconds >= QUIET_START_S) {
        text_printf(&call->out, "status Depth %" PRId32 "\n", so_far->lines[0].depth);
        append_node_stats(call, so_far);
        session_send(call->session, &call->out);
    }
}

/* Advances the engine's random numbers by playing its choice and taking it back. They advance only
 * when a choice is played, and NBoard may send the whole game again instead of that move. Every
 * game at a skill level would then be the same. */
static void spend_random_numbers(Outflank *engine, OutflankMove choice)
{
    if (outflank_play(engine, outflank_status(engine).to_move, choice)) {
        outflank_undo(engine, 1);
    }
}

bool nboard_go(NboardCall *call)
{
    OutflankRequest request = session_request(call->session);
    request.progress = send_depth;
    request.context = call;
    OutflankMove move = OUTFLANK_PASS;
    OutflankResult choice;
    OutflankSource source = OUTFLANK_SOURCE_SEARCH;
    nboard_send_status(call, "Thinking");
    if (!outflank_choose_move(call->engine, outflank_status(call->engine).to_move, &request,
                              &move) ||
        !outflank_last_choice(call->engine, &choice, &source)) {
        return false;
    }
    append_node_stats(call, &choice);
    text_printf(&call->out, "=== %s", move_name(call->engine, move).text);
    if (source != OUTFLANK_SOURCE_FORCED) {
        spend_random_numbers(call->engine, move);
        text_printf(&call->out, "/%.2f/%.3f", choice.lines[0].score,
                    time_now_s() - call->session->started_s);
    }
    text_append_char(&call->out, '\n');
    return true;
}

/* Returns the depth that every line has reached, or ALL_EXACT. */
static int32_t common_depth(const OutflankResult *result)
{
    int32_t depth = ALL_EXACT;
    for (int32_t i = 0; i < result->line_count; i++) {
        depth = result->lines[i].exact ? depth : int_min(depth, result->lines[i].depth);
    }
    return depth;
}

/* `depth` may be ALL_EXACT. The 0 is the protocol's count of games, which we do not keep. */
static void append_hint(NboardCall *call, const char *source, const OutflankLine *line,
                        int32_t depth)
{
    text_printf(&call->out, line->length > 0 ? "%s " : "%s PA", source);
    for (int32_t ply = 0; ply < line->length; ply++) {
        text_append(&call->out, move_name(call->engine, line->moves[ply]).text);
    }
    text_printf(&call->out, " %.2f 0 ", line->score);
    if (depth == ALL_EXACT) {
        text_append(&call->out, "100%\n");
    } else {
        text_printf(&call->out, "%" PRId32 "\n", depth);
    }
}

/* NBoard drops earlier hints whenever the depth changes, so a batch states just one. */
static void append_hints(NboardCall *call, const OutflankResult *result)
{
    const int32_t depth = common_depth(result);
    for (int32_t i = 0; i < result->line_count; i++) {
        append_hint(call, "search", &result->lines[i], depth);
    }
    append_node_stats(call, result);
}

/* Returns how many of the best lines are as deep as the `depth` option asks. The others are
 * searched, so a user can ask for more depth than the book has. */
static int32_t count_deep_enough(Outflank *engine, const OutflankResult *book)
{
    int64_t depth = 0;
    (void)parse_integer(outflank_get(engine, "depth"), 1, INT32_MAX, &depth);
    int32_t count = 0;
    while (count < book->line_count &&
           (book->lines[count].exact || book->lines[count].depth >= depth)) {
        count++;
    }
    return count;
}

/* Appends up to `most` of the book's moves, takes them out of `moves`, and returns their number. */
static int32_t append_book_moves(NboardCall *call, int32_t most, OutflankMoves *moves)
{
    OutflankResult book;
    outflank_book_moves(call->engine, &book);
    const int32_t count = int_min(count_deep_enough(call->engine, &book), most);
    for (const OutflankLine *line = book.lines; line < book.lines + count; line++) {
        append_hint(call, "book", line, line->exact ? ALL_EXACT : line->depth);
        for (int32_t i = 0; i < moves->count; i++) {
            if (moves->moves[i] == line->moves[0]) {
                moves->moves[i] = moves->moves[--moves->count];
            }
        }
    }
    return count;
}

static void send_hints(const OutflankResult *so_far, void *context)
{
    NboardCall *const call = context;
    if (so_far->seconds >= QUIET_START_S) {
        append_hints(call, so_far);
        session_send(call->session, &call->out);
    }
}

/* Searches for the best `count` of `moves`, or of all the legal ones if that is NULL. */
static bool search_hints(NboardCall *call, int32_t count, const OutflankMoves *moves,
                         OutflankResult *out)
{
    OutflankSearch search = session_search(call->session, OUTFLANK_TASK_HINT);
    if (moves != NULL) {
        search.moves = moves->moves;
        search.move_count = moves->count;
    }
    search.one_depth = true;
    search.request.line_count = count;
    search.request.progress = send_hints;
    search.request.context = call;
    nboard_send_status(call, "Analysing");
    return outflank_search(call->engine, &search, out);
}

/* Returns whether any of the book's best `count` moves has only an estimate. */
static bool book_would_estimate(Outflank *engine, int32_t count)
{
    OutflankResult book;
    outflank_book_moves(engine, &book);
    book.line_count = int_min(count_deep_enough(engine, &book), count);
    return common_depth(&book) != ALL_EXACT;
}

static bool append_best_moves(NboardCall *call, int32_t count)
{
    OutflankResult result;
    if (outflank_could_solve(call->engine) && book_would_estimate(call->engine, count) &&
        search_hints(call, count, NULL, &result) && common_depth(&result) == ALL_EXACT) {
        append_hints(call, &result);
        return true;
    }
    OutflankMoves others;
    outflank_legal_moves(call->engine, &others);
    const int32_t from_book = append_book_moves(call, count, &others);
    if (from_book > 0 && (from_book == count || others.count == 0)) {
        return true;
    }
    if (!search_hints(call, count - from_book, from_book > 0 ? &others : NULL, &result)) {
        return false;
    }
    append_hints(call, &result);
    return true;
}

bool nboard_hint(NboardCall *call)
{
    int64_t count = 1;
    if (call->argument[0] != '\0' && !parse_integer(call->argument, 1, INT32_MAX, &count)) {
        return FAIL(&call->error, "hint takes a count of moves, not '%.20s'", call->argument);
    }
    if (!append_best_moves(call, (int32_t)count)) {
        return false;
    }
    text_append(&call->out, "status\n");
    return true;
}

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
