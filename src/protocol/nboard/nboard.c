/* Every line stops the searches before it, and lines are answered in order. So whatever an old
 * search says comes before the pong that makes the client listen again. */
#include "protocol/nboard/nboard.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/parse.h"
#include "platform/time.h"

/* Until then the search deepens too fast to read, so its progress is not sent. */
static const double QUIET_START_S = 0.02;

typedef struct {
    Session *session;
    Outflank *engine;
    const char *line;
    const char *argument; /* The word after the command; empty if there is none. */
    Text out;
    Error error;           /* Left empty when the failure is the engine's. */
    double score;          /* Of the best move so far, or NaN. */
    OutflankResult latest; /* The counts so far, without lines. */
} Call;

static bool greet(Call *call)
{
    text_append(&call->out, "set myname Outflank\n");
    return outflank_set(call->engine, "columns", "consecutive");
}

static bool set_depth(Call *call)
{
    return outflank_set(call->engine, "depth", call->argument);
}

static bool set_game(Call *call)
{
    return outflank_set_ggf(call->engine, call->line);
}

static OutflankName move_name(const Call *call, OutflankMove move)
{
    return move == OUTFLANK_PASS ? (OutflankName){"PA"} : outflank_move_name(call->engine, move);
}

static bool must_pass(const Outflank *engine)
{
    OutflankMoves moves;
    outflank_legal_moves(engine, &moves);
    return moves.count == 1 && moves.moves[0] == OUTFLANK_PASS;
}

/* Reads MOVE, MOVE/EVAL or MOVE/EVAL/SECONDS. */
static bool read_move(Call *call, OutflankMove *move, double *seconds)
{
    const char *const text = call->argument;
    const char *const eval = strchr(text, '/');
    const char *const time = eval != NULL ? strchr(eval + 1, '/') : NULL;
    if (time != NULL) {
        parse_decimal(time + 1, 0, 1e9, seconds); /* A move is worth having without its time. */
    }
    char name[8] = {0};
    const size_t length = strcspn(text, "/");
    memcpy(name, text, length < sizeof name ? length : sizeof name - 1);
    return outflank_parse_move(call->engine, parse_same_word(name, "PA") ? "pass" : name, move);
}

/* Keeps every pass in the history, and none after the end, so that its length counts moves as
 * NBoard does. */
static bool play(Call *call)
{
    OutflankMove move = OUTFLANK_PASS;
    double seconds = 0;
    const OutflankStatus status = outflank_status(call->engine);
    if (!read_move(call, &move, &seconds)) {
        return false;
    }
    if (move == OUTFLANK_PASS && status.finished) {
        return true;
    }
    if (move == OUTFLANK_PASS || !must_pass(call->engine)) {
        return outflank_play_timed(call->engine, status.to_move, move, seconds);
    }
    outflank_play(call->engine, status.to_move, OUTFLANK_PASS);
    if (!outflank_play_timed(call->engine, outflank_opponent(status.to_move), move, seconds)) {
        outflank_undo(call->engine, 1);
        return false;
    }
    return true;
}

static void append_node_stats(Call *call, const OutflankResult *result)
{
    text_printf(&call->out, "nodestats %" PRIu64 " %.3f\n", result->nodes, result->seconds);
}

static void send_status(Call *call, const char *status)
{
    text_printf(&call->out, "status %s\n", status);
    session_send(call->session, &call->out);
}

static void note_progress(const OutflankResult *so_far, void *context)
{
    Call *const call = context;
    call->score = so_far->lines[0].score;
    if (so_far->seconds >= QUIET_START_S) {
        text_printf(&call->out, "status Depth %" PRId32 "\n", so_far->lines[0].depth);
        append_node_stats(call, so_far);
        session_send(call->session, &call->out);
    }
    call->latest = (OutflankResult){.nodes = so_far->nodes, .seconds = so_far->seconds};
}

static bool go(Call *call)
{
    OutflankRequest request = session_request(call->session);
    request.progress = note_progress;
    request.context = call;
    OutflankMove move = OUTFLANK_PASS;
    send_status(call, "Thinking");
    if (!outflank_choose_move(call->engine, outflank_status(call->engine).to_move, &request,
                              &move)) {
        return false;
    }
    append_node_stats(call, &call->latest);
    text_printf(&call->out, "=== %s", move_name(call, move).text);
    if (!isnan(call->score)) { /* A forced move is not searched. */
        text_printf(&call->out, "/%.2f/%.3f", call->score, time_now_s() - call->session->started_s);
    }
    text_append_char(&call->out, '\n');
    return true;
}

static void append_hints(Call *call, const OutflankResult *result)
{
    for (int32_t i = 0; i < result->line_count; i++) {
        const OutflankLine *const line = &result->lines[i];
        text_append(&call->out, line->length > 0 ? "search " : "search PA");
        for (int32_t ply = 0; ply < line->length; ply++) {
            text_append(&call->out, move_name(call, line->moves[ply]).text);
        }
        text_printf(&call->out, " %.2f 0 ", line->score);
        if (line->exact) {
            text_append(&call->out, "100%\n");
        } else {
            text_printf(&call->out, "%" PRId32 "\n", line->depth);
        }
    }
    append_node_stats(call, result);
}

static void send_hints(const OutflankResult *so_far, void *context)
{
    Call *const call = context;
    if (so_far->seconds >= QUIET_START_S) {
        append_hints(call, so_far);
        session_send(call->session, &call->out);
    }
}

static bool hint(Call *call)
{
    int64_t count = 1;
    if (call->argument[0] != '\0' && !parse_integer(call->argument, 1, INT32_MAX, &count)) {
        return FAIL(&call->error, "hint takes a count of moves, not '%.20s'", call->argument);
    }
    OutflankRequest request = session_request(call->session);
    request.line_count = (int32_t)count;
    request.progress = send_hints;
    request.context = call;
    OutflankResult result;
    send_status(call, "Analysing");
    if (!outflank_hint(call->engine, &request, &result)) {
        return false;
    }
    append_hints(call, &result);
    text_append(&call->out, "status\n");
    return true;
}

/* Sends Black's score after `ply` moves, unless a new line has cut the search short. */
static bool analyze_position(Call *call, int32_t ply)
{
    OutflankResult result;
    if (!outflank_hint(call->engine, NULL, &result) || outflank_is_stopped(call->engine)) {
        return false;
    }
    const double score = result.lines[0].score;
    const bool black = outflank_status(call->engine).to_move == OUTFLANK_BLACK;
    text_printf(&call->out, "analysis %" PRId32 " %.2f\n", ply, black ? score : 0 - score);
    session_send(call->session, &call->out);
    return true;
}

/* Walks back through the game, since each search then helps the next, and replays it. */
static bool analyze(Call *call)
{
    Outflank *const engine = call->engine;
    const double left_s[] = {outflank_time_left(engine, OUTFLANK_BLACK),
                             outflank_time_left(engine, OUTFLANK_WHITE)};
    const int32_t length = outflank_history_length(engine);
    OutflankMove moves[2 * OUTFLANK_SQUARES_MAX];
    OutflankColour movers[2 * OUTFLANK_SQUARES_MAX];

    call->session->searched = true;
    send_status(call, "Analysing the game");
    int32_t ply = length;
    while (analyze_position(call, ply) && ply > 0) {
        ply--;
        movers[ply] = outflank_history(engine, ply, &moves[ply]);
        outflank_undo(engine, 1);
    }
    for (; ply < length; ply++) {
        outflank_play(engine, movers[ply], moves[ply]);
    }
    for (OutflankColour colour = OUTFLANK_BLACK; colour <= OUTFLANK_WHITE; colour++) {
        if (isfinite(left_s[colour])) {
            outflank_set_time_left(engine, colour, left_s[colour], 0);
        }
    }
    text_append(&call->out, "status\n");
    return true;
}

static bool ping(Call *call)
{
    text_printf(&call->out, "pong%s%.40s\n", call->argument[0] != '\0' ? " " : "", call->argument);
    return true;
}

static bool learn(Call *call)
{
    text_append(&call->out, "learned\n"); /* There is no book to add to. */
    return true;
}

static const struct {
    const char *name;
    const char *second_word; /* Or NULL. */
    bool (*handle)(Call *call);
} COMMANDS[] = {
    {"nboard", NULL, greet},    {"set", "depth", set_depth},
    {"set", "game", set_game},  {"move", NULL, play},
    {"go", NULL, go},           {"hint", NULL, hint},
    {"ping", NULL, ping},       {"learn", NULL, learn},
    {"analyze", NULL, analyze},
};

static bool word_is(const Words *words, int32_t index, const char *expected)
{
    return index < words->count && parse_same_word(words->at[index], expected);
}

bool nboard_is_greeting(const Words *words)
{
    return word_is(words, 0, "nboard");
}

static Urgency urgency(const char *line, const Words *words)
{
    (void)line;
    return (Urgency){.interrupts = words->count > 0, .is_last = word_is(words, 0, "quit")};
}

/* The protocol says to ignore unknown lines. */
static bool dispatch(Call *call, const Words *words)
{
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *const second = COMMANDS[i].second_word;
        if (word_is(words, 0, COMMANDS[i].name) && (second == NULL || word_is(words, 1, second))) {
            const int32_t argument_at = second == NULL ? 1 : 2;
            call->argument = argument_at < words->count ? words->at[argument_at] : "";
            return COMMANDS[i].handle(call);
        }
    }
    return true;
}

static void answer(Session *session, const Message *message, const Words *words)
{
    Call call = {
        .session = session, .engine = session->engine, .line = message->line, .score = (double)NAN};
    if (message->too_long ? FAIL(&call.error, "the line is longer than 1 MiB")
                          : dispatch(&call, words)) {
        session_send(session, &call.out);
    } else {
        /* There is no error reply, but the client shows a status. */
        Error reason = call.error;
        error_set(&reason, "Error: %s",
                  reason.message[0] != '\0' ? reason.message : outflank_error(call.engine));
        send_status(&call, reason.message);
    }
    text_release(&call.out);
}

const Dialect NBOARD = {urgency, answer};
