#include "protocol/move_json.h"

#include <string.h>

#include "base/parse.h"
#include "text/json.h"

bool move_json_is_wanted(Outflank *engine)
{
    return strcmp(outflank_get(engine, "output"), "json") == 0;
}

void move_json_move(Text *out, const char *key, const Outflank *engine, OutflankMove move)
{
    OutflankName name = outflank_move_name(engine, move);
    name.text[0] = ascii_lower(name.text[0]);
    json_string(out, key, name.text);
}

void move_json_first(Text *out, const char *key, const Outflank *engine, const OutflankLine *line)
{
    if (line->length > 0) {
        move_json_move(out, key, engine, line->moves[0]);
    } else {
        json_null(out, key);
    }
}

void move_json_pv(Text *out, const Outflank *engine, const OutflankLine *line)
{
    json_begin_list(out, "pv");
    for (int32_t i = 0; i < line->length; i++) {
        move_json_move(out, NULL, engine, line->moves[i]);
    }
    json_end_list(out);
}

void move_json_scored(Text *out, const Outflank *engine, const OutflankLine *line)
{
    move_json_first(out, "move", engine, line);
    json_decimal(out, "score", line->score, 2);
    json_integer(out, "depth", line->depth);
    json_boolean(out, "exact", line->exact);
    json_integer(out, "certainty", line->certainty_percent);
    move_json_pv(out, engine, line);
}

void move_json_work(Text *out, const OutflankResult *result)
{
    json_integer(out, "nodes", (int64_t)result->nodes);
    json_decimal(out, "seconds", result->seconds, 6);
}
