/* review.c - the line that scores every position of the game. */
#include <inttypes.h>
#include <math.h>

#include "protocol/nboard/handlers.h"

/* Sends Black's score after `ply` moves, unless a new line has cut the search short. */
static bool analyze_position(NboardCall *call, int32_t ply)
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
bool nboard_analyze(NboardCall *call)
{
    Outflank *const engine = call->engine;
    const double left_s[] = {outflank_time_left(engine, OUTFLANK_BLACK),
                             outflank_time_left(engine, OUTFLANK_WHITE)};
    const int32_t length = outflank_history_length(engine);
    OutflankMove moves[2 * OUTFLANK_SQUARES_MAX];
    OutflankColour movers[2 * OUTFLANK_SQUARES_MAX];

    call->session->searched = true;
    nboard_send_status(call, "Analysing the game");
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
