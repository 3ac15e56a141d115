/* puzzles.c - the commands that make a puzzle, or find those of the game. */
#include "base/parse.h"
#include "platform/time.h"
#include "protocol/gtp/handlers.h"
#include "protocol/puzzle_text.h"
#include "record/notation.h"
#include "text/json.h"

static const double PROGRESS_INTERVAL_S = 1;

typedef struct {
    GtpCall *call;
    double reported_s;
} Watch;

static void send_progress_if_due(int64_t tried, void *context)
{
    Watch *const watch = context;
    if (time_now_s() - watch->reported_s >= PROGRESS_INTERVAL_S) {
        watch->reported_s = time_now_s();
        json_begin_line(&watch->call->reply, "progress");
        json_integer(&watch->call->reply, "tried", tried);
        json_end_line(&watch->call->reply);
        gtp_stream(watch->call);
    }
}

static void send_found(const OutflankPuzzle *puzzle, void *context)
{
    GtpCall *const call = ((Watch *)context)->call;
    json_begin_line(&call->reply, "puzzle");
    puzzle_json(&call->reply, call->engine, puzzle);
    json_integer(&call->reply, "node", puzzle->node);
    puzzle_json_history(&call->reply, call->engine, puzzle);
    json_end_line(&call->reply);
    gtp_stream(call);
}

static OutflankPuzzleRequest watched_request(GtpCall *call, Watch *watch)
{
    call->session->searched = true;
    *watch = (Watch){call, time_now_s()};
    return (OutflankPuzzleRequest){
        .progress = send_progress_if_due, .found = send_found, .context = watch};
}

static bool read_empties(GtpCall *call, const char *word, OutflankPuzzleRequest *request)
{
    return puzzle_parse_empties(word, OUTFLANK_PUZZLE_EMPTIES_MIN, OUTFLANK_PUZZLE_EMPTIES_MAX,
                                &request->empties_min, &request->empties_max, &call->error) ||
           FAIL(&call->error, "syntax error: EMPTIES %s", call->error.message);
}

static bool fail_in_reply(GtpCall *call)
{
    gtp_add_error_line(call, outflank_error(call->engine));
    return false;
}

bool gtp_puzzle(GtpCall *call)
{
    Watch watch;
    OutflankPuzzleRequest request = watched_request(call, &watch);
    if (call->count > 0 && !read_empties(call, call->args[0], &request)) {
        return false;
    }
    OutflankPuzzle puzzle;
    if (!outflank_make_puzzle(call->engine, &request, &puzzle)) {
        return fail_in_reply(call);
    }
    json_begin_line(&call->reply, "puzzle");
    puzzle_json(&call->reply, call->engine, &puzzle);
    json_end_line(&call->reply);
    return true;
}

static bool read_condition(GtpCall *call, const char *word, OutflankPuzzleRequest *request)
{
    Colour colour = COLOUR_BLACK;
    if (ascii_is_digit(word[0])) {
        return read_empties(call, word, request);
    }
    if (notation_parse_colour(word, &colour)) {
        request->skips[colour] = false;
        request->skips[colour_opponent(colour)] = true;
        return true;
    }
    request->only_missed = parse_same_word(word, "missed");
    return request->only_missed ||
           FAIL(&call->error, "syntax error: '%.20s' is not EMPTIES, a colour or 'missed'", word);
}

bool gtp_find_puzzles(GtpCall *call)
{
    Watch watch;
    OutflankPuzzleRequest request = watched_request(call, &watch);
    for (int32_t i = 0; i < call->count; i++) {
        if (!read_condition(call, call->args[i], &request)) {
            return false;
        }
    }
    return outflank_find_puzzles(call->engine, &request) || fail_in_reply(call);
}
