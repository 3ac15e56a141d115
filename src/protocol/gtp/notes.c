/* notes.c - the commands for a game's comments, marks, tags and result. */
#include "base/parse.h"
#include "protocol/gtp/handlers.h"
#include "text/json.h"

static const char *const TAG_NAMES[] = {
    [OUTFLANK_TAG_BLACK] = "black",
    [OUTFLANK_TAG_WHITE] = "white",
    [OUTFLANK_TAG_BLACK_RATING] = "black_rating",
    [OUTFLANK_TAG_WHITE_RATING] = "white_rating",
    [OUTFLANK_TAG_EVENT] = "event",
    [OUTFLANK_TAG_PLACE] = "place",
    [OUTFLANK_TAG_DATE] = "date",
    [OUTFLANK_TAG_COMMENT] = "comment",
};

bool gtp_comment(GtpCall *call)
{
    const int32_t id = outflank_current_node(call->engine);
    OutflankNode node;
    if (call->count == 0 && outflank_node(call->engine, id, &node)) {
        gtp_reply_text(call, node.comment);
        return true;
    }
    Text text = {0};
    const bool set = gtp_read_text(call, 0, &text) &&
                     outflank_set_node_comment(call->engine, id, text_string(&text));
    text_release(&text);
    return set;
}

bool gtp_mark(GtpCall *call)
{
    const int32_t id = outflank_current_node(call->engine);
    OutflankNode node;
    if (call->count == 0 && outflank_node(call->engine, id, &node)) {
        text_append(&call->reply, node.mark);
        return true;
    }
    return outflank_set_node_mark(call->engine, id, call->args[0]);
}

static void list_tags(GtpCall *call)
{
    json_begin_line(&call->reply, "tags");
    for (size_t tag = 0; tag < COUNT_OF(TAG_NAMES); tag++) {
        json_string(&call->reply, TAG_NAMES[tag], outflank_tag(call->engine, (OutflankTag)tag));
    }
    json_string(&call->reply, "result", outflank_result(call->engine).text);
    json_end_line(&call->reply);
}

static bool read_or_set_tag(GtpCall *call, OutflankTag tag)
{
    if (call->count == 1) {
        gtp_reply_text(call, outflank_tag(call->engine, tag));
        return true;
    }
    Text text = {0};
    const bool set =
        gtp_read_text(call, 1, &text) && outflank_set_tag(call->engine, tag, text_string(&text));
    text_release(&text);
    return set;
}

bool gtp_tag(GtpCall *call)
{
    if (call->count == 0) {
        list_tags(call);
        return true;
    }
    for (size_t tag = 0; tag < COUNT_OF(TAG_NAMES); tag++) {
        if (parse_same_word(call->args[0], TAG_NAMES[tag])) {
            return read_or_set_tag(call, (OutflankTag)tag);
        }
    }
    return FAIL(&call->error,
                "unknown tag: '%.20s' is not black, white, black_rating, white_rating, event, "
                "place, date or comment",
                call->args[0]);
}

bool gtp_result(GtpCall *call)
{
    if (call->count > 0 && !outflank_set_result(call->engine, call->args[0])) {
        return false;
    }
    text_append(&call->reply, outflank_result(call->engine).text);
    return true;
}

bool gtp_resign(GtpCall *call)
{
    OutflankColour colour = OUTFLANK_BLACK;
    return gtp_read_colour(call, 0, &colour) && outflank_resign(call->engine, colour);
}
