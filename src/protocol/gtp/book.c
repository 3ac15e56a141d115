/* book.c - the commands about the opening. */
#include "protocol/display.h"
#include "protocol/gtp/handlers.h"
#include "protocol/move_json.h"
#include "text/json.h"

bool gtp_book_moves(GtpCall *call)
{
    OutflankResult book;
    if (!outflank_book_moves(call->engine, &book)) {
        return false;
    }
    for (int32_t i = 0; i < book.line_count; i++) {
        if (move_json_is_wanted(call->engine)) {
            gtp_begin_json_line(call, "move", &book, i);
            json_end_line(&call->reply);
        } else {
            OutflankLine first = book.lines[i];
            first.length = 1;
            display_hints(&call->reply, call->engine,
                          &(OutflankResult){.lines = &first, .line_count = 1});
        }
    }
    return true;
}

bool gtp_opening_name(GtpCall *call)
{
    text_append(&call->reply, outflank_opening_name(call->engine, NULL));
    return true;
}
