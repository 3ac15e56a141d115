/* game.c - the commands that change the game or look at it. */
#include "base/parse.h"
#include "protocol/display.h"
#include "protocol/gtp/handlers.h"
#include "record/notation.h"

bool gtp_boardsize(GtpCall *call)
{
    return outflank_set(call->engine, "size", call->args[0]);
}

bool gtp_clear_board(GtpCall *call)
{
    outflank_new_game(call->engine);
    return true;
}

bool gtp_play(GtpCall *call)
{
    OutflankColour colour = OUTFLANK_BLACK;
    OutflankMove move = OUTFLANK_PASS;
    return gtp_read_colour(call, 0, &colour) &&
           outflank_parse_move(call->engine, call->args[1], &move) &&
           outflank_play(call->engine, colour, move);
}

bool gtp_undo(GtpCall *call)
{
    int64_t count = 1;
    if (call->count > 0 && !parse_integer(call->args[0], 0, INT64_MAX, &count)) {
        return FAIL(&call->error, "cannot undo: '%.20s' is not a count", call->args[0]);
    }
    return outflank_undo(call->engine, count);
}

/* Calls `take` with all the arguments as one text. */
static bool pass_arguments(GtpCall *call, bool (*take)(Outflank *engine, const char *text))
{
    Text joined = {0};
    for (int32_t i = 0; i < call->count; i++) {
        text_printf(&joined, "%s%s", i > 0 ? " " : "", call->args[i]);
    }
    const bool taken =
        joined.failed ? FAIL_MEMORY(&call->error) : take(call->engine, text_string(&joined));
    text_release(&joined);
    return taken;
}

bool gtp_play_moves(GtpCall *call)
{
    return pass_arguments(call, outflank_play_transcript);
}

bool gtp_setboard(GtpCall *call)
{
    return pass_arguments(call, outflank_set_position);
}

static bool give_corners(GtpCall *call, OutflankColour colour, OutflankColour next)
{
    /* A word that is not a number leaves this at 0, which the engine refuses with GTP's usual
     * message. */
    int64_t count = 0;
    parse_integer(call->args[0], 0, INT32_MAX, &count);
    OutflankMoves corners;
    if (!outflank_handicap_corners(call->engine, (int32_t)count, &corners) ||
        !outflank_give_handicap(call->engine, colour, &corners, next)) {
        return false;
    }
    display_moves(&call->reply, call->engine, corners.moves, corners.count);
    return true;
}

bool gtp_handicap(GtpCall *call)
{
    OutflankColour colour = OUTFLANK_BLACK;
    return (call->count < 2 || gtp_read_colour(call, 1, &colour)) &&
           give_corners(call, colour, colour);
}

bool gtp_fixed_handicap(GtpCall *call)
{
    return give_corners(call, OUTFLANK_BLACK, OUTFLANK_WHITE);
}

bool gtp_set_free_handicap(GtpCall *call)
{
    OutflankMoves squares = {.count = call->count};
    for (int32_t i = 0; i < call->count && i < OUTFLANK_SQUARES_MAX; i++) {
        if (!outflank_parse_move(call->engine, call->args[i], &squares.moves[i])) {
            return FAIL(&call->error, "bad vertex list: '%.20s' is not a square", call->args[i]);
        }
    }
    return outflank_give_handicap(call->engine, OUTFLANK_BLACK, &squares, OUTFLANK_WHITE);
}

bool gtp_showboard(GtpCall *call)
{
    const OutflankStatus status = outflank_status(call->engine);
    text_append_char(&call->reply, '\n');
    display_board(&call->reply, call->engine, false);
    text_append(&call->reply, "   ");
    if (status.finished || status.flagged != OUTFLANK_NOBODY) {
        display_verdict(&call->reply, call->engine);
    } else {
        text_printf(&call->reply, "%s to move", display_side(status.to_move));
    }
    return true;
}

bool gtp_getboard(GtpCall *call)
{
    text_append(&call->reply, outflank_position(call->engine));
    return true;
}

bool gtp_transcript(GtpCall *call)
{
    text_append(&call->reply, outflank_transcript(call->engine));
    return true;
}

bool gtp_legal_moves(GtpCall *call)
{
    OutflankMoves moves;
    outflank_legal_moves(call->engine, &moves);
    display_moves(&call->reply, call->engine, moves.moves, moves.count);
    return true;
}

bool gtp_status(GtpCall *call)
{
    const OutflankStatus status = outflank_status(call->engine);
    if (status.flagged != OUTFLANK_NOBODY) {
        text_append(&call->reply, status.flagged == OUTFLANK_BLACK ? "over W+T" : "over B+T");
    } else if (status.finished) {
        text_printf(&call->reply, "over %s", notation_result(status.black_margin).text);
    } else {
        text_append(&call->reply,
                    status.to_move == OUTFLANK_BLACK ? "playing black" : "playing white");
    }
    return true;
}

bool gtp_final_score(GtpCall *call)
{
    const OutflankStatus status = outflank_status(call->engine);
    if (!status.finished) {
        return FAIL(&call->error, "cannot score: the game is not over");
    }
    text_append(&call->reply, notation_result(status.black_margin).text);
    return true;
}
