/* game.c - the lines that change the game. */
#include <string.h>

#include "base/limits.h"
#include "base/parse.h"
#include "protocol/nboard/handlers.h"

bool nboard_set_game(NboardCall *call)
{
    return outflank_set_ggf(call->engine, call->line);
}

static bool must_pass(const Outflank *engine)
{
    OutflankMoves moves;
    outflank_legal_moves(engine, &moves);
    return moves.count == 1 && moves.moves[0] == OUTFLANK_PASS;
}

/* Reads MOVE, MOVE/EVAL or MOVE/EVAL/SECONDS. */
static bool read_move(NboardCall *call, OutflankMove *move, double *seconds)
{
    const char *const text = call->argument;
    const char *const eval = strchr(text, '/');
    const char *const time = eval != NULL ? strchr(eval + 1, '/') : NULL;
    if (time != NULL) {
        /* A time that cannot be read is ignored, and the move is still played. */
        parse_decimal(time + 1, 0, SECONDS_MAX, seconds);
    }
    char name[8] = {0};
    const size_t length = strcspn(text, "/");
    memcpy(name, text, length < sizeof name ? length : sizeof name - 1);
    return outflank_parse_move(call->engine, parse_same_word(name, "PA") ? "pass" : name, move);
}

/* Keeps every pass in the history, and none after the end, so that its length counts moves as
 * NBoard does. */
bool nboard_move(NboardCall *call)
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
