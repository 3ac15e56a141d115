/* gogui.c - the commands that make the engine GoGui's referee and analyst. */
#include <inttypes.h>

#include "protocol/display.h"
#include "protocol/gtp/handlers.h"
#include "record/notation.h"

bool gogui_interrupt(GtpCall *call)
{
    (void)call;
    return true;
}

bool gogui_board_size(GtpCall *call)
{
    text_printf(&call->reply, "%" PRId32, outflank_size(call->engine));
    return true;
}

bool gogui_board(GtpCall *call)
{
    const int32_t size = outflank_size(call->engine);
    for (int32_t row = size - 1; row >= 0; row--) {
        for (int32_t column = 0; column < size; column++) {
            const OutflankMove square = (OutflankMove)(row * size + column);
            text_append_char(&call->reply, "XO."[outflank_disc(call->engine, square)]);
        }
        text_append_char(&call->reply, '\n');
    }
    return true;
}

bool gogui_side_to_move(GtpCall *call)
{
    const bool black = outflank_status(call->engine).to_move == OUTFLANK_BLACK;
    text_append(&call->reply, black ? "black" : "white");
    return true;
}

bool gogui_final_result(GtpCall *call)
{
    const OutflankStatus status = outflank_status(call->engine);
    if (status.finished || status.flagged != OUTFLANK_NOBODY) {
        display_verdict(&call->reply, call->engine);
    } else {
        text_append(&call->reply, "The game is not over");
    }
    return true;
}

bool gogui_analyze_commands(GtpCall *call)
{
    text_append(&call->reply, "gfx/Move Values/gogui-move_values\n"
                              "gfx/Best Line/gogui-best_line\n"
                              "plist/Legal Moves/legal_moves\n"
                              "string/Hint/hint\n"
                              "string/Solve/solve\n"
                              "string/Transcript/transcript\n");
    return true;
}

static bool search(GtpCall *call, int32_t line_count, OutflankResult *out)
{
    OutflankRequest request = session_request(call->session);
    request.line_count = line_count;
    return outflank_hint(call->engine, &request, out);
}

static void append_caption(GtpCall *call, const OutflankLine *best)
{
    text_printf(&call->reply, "TEXT %s for %s, ", notation_score(best->score, best->exact).text,
                display_side(outflank_status(call->engine).to_move));
    if (best->exact) {
        text_append(&call->reply, "exact");
    } else {
        text_printf(&call->reply, "depth %" PRId32, best->depth);
    }
}

bool gogui_move_values(GtpCall *call)
{
    OutflankResult result;
    if (!search(call, OUTFLANK_SQUARES_MAX, &result)) {
        return false;
    }
    const OutflankLine *const best = &result.lines[0];
    if (best->length > 0 && best->moves[0] != OUTFLANK_PASS) {
        text_append(&call->reply, "LABEL");
        for (int32_t i = 0; i < result.line_count; i++) {
            /* One decimal is all that fits on a square. */
            const OutflankLine *const line = &result.lines[i];
            text_printf(&call->reply, " %s %+.*f",
                        outflank_move_name(call->engine, line->moves[0]).text, line->exact ? 0 : 1,
                        line->score);
        }
        text_printf(&call->reply, "\nCOLOR #80d080 %s\n",
                    outflank_move_name(call->engine, best->moves[0]).text);
    }
    append_caption(call, best);
    return true;
}

bool gogui_best_line(GtpCall *call)
{
    OutflankResult result;
    if (!search(call, 1, &result)) {
        return false;
    }
    const OutflankLine *const best = &result.lines[0];
    OutflankColour mover = outflank_status(call->engine).to_move;
    for (int32_t i = 0; i < best->length; i++) {
        text_printf(&call->reply, "%s %c %s", i == 0 ? "VAR" : "", "bw"[mover],
                    outflank_move_name(call->engine, best->moves[i]).text);
        mover = outflank_opponent(mover);
    }
    text_append(&call->reply, best->length > 0 ? "\n" : "");
    append_caption(call, best);
    return true;
}
