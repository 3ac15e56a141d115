/* json_games.h - finds the JSON values in a text file, and hands each to the reader of its format.
 */
#ifndef OUTFLANK_RECORD_JSON_GAMES_H
#define OUTFLANK_RECORD_JSON_GAMES_H

#include <stdbool.h>

#include "base/checksum_set.h"
#include "record/assumed.h"
#include "record/record.h"
#include "text/json_reader.h"
#include "text/lines.h"

/* A zeroed JsonGames has read nothing. The members are private. */
typedef struct {
    JsonDocument document;
    const JsonValue *next;   /* In a list of games. */
    JsonDocument settings;   /* Of the match whose results these are. */
    ChecksumSet match_games; /* Those that have been read. */
} JsonGames;

void json_games_release(JsonGames *games);

/* Takes the value that starts the line just read, if it is of a known format or damaged. Otherwise
 * returns READ_END, and leaves `lines` where it was. Its games, if any, are then pending. */
ReadStatus json_games_take(JsonGames *games, LineReader *lines, Error *error);

bool json_games_are_pending(const JsonGames *games);

/* Reads the next pending game. */
bool json_games_read(JsonGames *games, const Assumed *assumed, Game *record, Error *error);

#endif
