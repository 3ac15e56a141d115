/* quest.h - a game of Othello Quest: JSON with "players" and a "position" that has "moves". */
#ifndef OUTFLANK_RECORD_FORMATS_QUEST_H
#define OUTFLANK_RECORD_FORMATS_QUEST_H

#include <stdbool.h>

#include "record/record.h"
#include "text/json_reader.h"

/* Accepts any value, or NULL. */
bool quest_recognise(const JsonValue *game);

/* The rules are the standard ones. On failure `record` holds nothing of use. */
bool quest_read(const JsonValue *game, Game *record, Error *error);

#endif
