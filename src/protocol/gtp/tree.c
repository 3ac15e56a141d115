/* tree.c - the commands that list the game's tree, move around in it and edit it. */
#include "protocol/gtp/handlers.h"
#include "protocol/move_json.h"
#include "text/json.h"

enum { SCORE_DECIMALS = 3 };

static void add_node(GtpCall *call, int32_t id, const OutflankNode *node)
{
    Text *const out = &call->reply;
    json_begin_object(out, NULL);
    json_integer(out, "id", id);
    json_integer(out, "parent", node->parent);
    json_string(out, "colour", node->colour == OUTFLANK_BLACK ? "black" : "white");
    move_json_move(out, "move", call->engine, node->move);
    if (node->comment[0] != '\0') {
        json_string(out, "comment", node->comment);
    }
    if (node->mark[0] != '\0') {
        json_string(out, "mark", node->mark);
    }
    if (node->scored) {
        json_decimal(out, "score", node->score, SCORE_DECIMALS);
    }
    json_end_object(out);
}

bool gtp_tree(GtpCall *call)
{
    const Outflank *const engine = call->engine;
    json_begin_line(&call->reply, "tree");
    json_integer(&call->reply, "at", outflank_current_node(engine));
    json_begin_list(&call->reply, "nodes");
    OutflankNode node;
    for (int32_t id = outflank_next_node(engine, 0); outflank_node(engine, id, &node);
         id = outflank_next_node(engine, id)) {
        add_node(call, id, &node);
    }
    json_end_list(&call->reply);
    json_end_line(&call->reply);
    return true;
}

static bool act_on_node(GtpCall *call, bool (*act)(Outflank *engine, int32_t node))
{
    int32_t node = 0;
    return gtp_read_integer(call, 0, 0, INT32_MAX, &node) && act(call->engine, node);
}

bool gtp_goto(GtpCall *call)
{
    return act_on_node(call, outflank_goto);
}

bool gtp_promote(GtpCall *call)
{
    return act_on_node(call, outflank_promote);
}

bool gtp_prune(GtpCall *call)
{
    return act_on_node(call, outflank_prune);
}
