/* explorer_json.h - the explorer's lines of JSON, the same over GTP and on the command line. */
#ifndef OUTFLANK_PROTOCOL_EXPLORER_JSON_H
#define OUTFLANK_PROTOCOL_EXPLORER_JSON_H

#include "base/text.h"
#include "outflank/outflank.h"

/* Appends a line of type "opening" for the engine's position, then a "reply" for each. */
void explorer_json_replies(Text *out, Outflank *engine, const OutflankReplies *replies);

/* Appends a line of type "game". */
void explorer_json_game(Text *out, const Outflank *engine, const OutflankListedGame *game);

/* Appends a line of type "named_opening" for every opening that has a name. */
void explorer_json_names(Text *out);

#endif
