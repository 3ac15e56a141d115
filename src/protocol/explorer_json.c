#include "protocol/explorer_json.h"

#include "protocol/move_json.h"
#include "text/json.h"

static void add_reply(Text *out, const Outflank *engine, const OutflankReply *reply,
                      bool has_database)
{
    json_begin_line(out, "reply");
    move_json_move(out, "move", engine, reply->move);
    json_string(out, "name", reply->name);
    if (reply->scored) {
        json_decimal(out, "score", reply->score, 2);
        json_integer(out, "depth", reply->depth);
    } else {
        json_null(out, "score");
        json_null(out, "depth");
    }
    json_boolean(out, "exact", reply->exact);
    if (has_database) {
        json_integer(out, "games", reply->games);
        json_integer(out, "wins", reply->wins);
        json_integer(out, "draws", reply->draws);
        json_integer(out, "losses", reply->losses);
    }
    json_boolean(out, "book", reply->in_book);
    json_end_line(out);
}

void explorer_json_replies(Text *out, Outflank *engine, const OutflankReplies *replies)
{
    json_begin_line(out, "opening");
    json_string(out, "name", outflank_opening_name(engine, NULL));
    json_string(out, "position", outflank_position(engine));
    if (replies->has_database) {
        json_integer(out, "total", replies->games);
    }
    json_end_line(out);
    for (int32_t i = 0; i < replies->count; i++) {
        add_reply(out, engine, &replies->replies[i], replies->has_database);
    }
}

void explorer_json_game(Text *out, const Outflank *engine, const OutflankListedGame *game)
{
    json_begin_line(out, "game");
    json_string(out, "file", game->file);
    json_integer(out, "game", game->number);
    json_string(out, "black", game->black);
    json_string(out, "white", game->white);
    json_string(out, "date", game->date);
    json_string(out, "event", game->event);
    json_string(out, "result", game->result);
    if (game->went_on) {
        move_json_move(out, "move", engine, game->move);
    } else {
        json_null(out, "move");
    }
    json_integer(out, "move_number", game->move_number);
    json_end_line(out);
}

void explorer_json_names(Text *out)
{
    OutflankOpening opening;
    for (size_t i = 0; outflank_describe_opening(i, &opening); i++) {
        json_begin_line(out, "named_opening");
        json_string(out, "name", opening.name);
        json_string(out, "transcript", opening.transcript);
        json_end_line(out);
    }
}
