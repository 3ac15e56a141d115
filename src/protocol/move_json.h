/* move_json.h - a scored move as JSON, the same over GTP and on the command line.
 *
 * Members are added to the object that is open in `out`. Squares are in lower case, with
 * the letters of the `columns` option.
 */
#ifndef OUTFLANK_PROTOCOL_MOVE_JSON_H
#define OUTFLANK_PROTOCOL_MOVE_JSON_H

#include "base/text.h"
#include "outflank/outflank.h"

/* Returns whether the `output` option asks for JSON. */
bool move_json_is_wanted(Outflank *engine);

/* Adds `move`, `score`, `depth`, `exact`, `certainty` and `pv`. */
void move_json_scored(Text *out, const Outflank *engine, const OutflankLine *line);

/* Adds a square or "pass" as `key`. */
void move_json_move(Text *out, const char *key, const Outflank *engine, OutflankMove move);

/* Adds the first move of `line` as `key`; null if the game is over. */
void move_json_first(Text *out, const char *key, const Outflank *engine, const OutflankLine *line);

/* Adds `pv`. */
void move_json_pv(Text *out, const Outflank *engine, const OutflankLine *line);

/* Adds `nodes` and `seconds`. */
void move_json_work(Text *out, const OutflankResult *result);

#endif
