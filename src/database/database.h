/* database.h - many games in memory: the tags of each, and an index of the positions in them all.
 *
 * The moves are kept only in the index. To see a whole game, load it from its file.
 */
#ifndef OUTFLANK_DATABASE_DATABASE_H
#define OUTFLANK_DATABASE_DATABASE_H

#include "database/index.h"
#include "database/string_pool.h"
#include "game/game.h"

enum { DATABASE_GAMES_MAX = 30000000 };

typedef enum { WINNER_BLACK, WINNER_WHITE, WINNER_NEITHER, WINNER_UNKNOWN } Winner;

typedef struct {
    int64_t number; /* In its file. */
    StringId file;  /* In `files`; the other ids are in `tags`. */
    StringId players[COLOUR_COUNT];
    StringId event;
    StringId date;
    StringId result;
    int32_t day; /* As in 20260131, with zeros for what is not known. */
    int32_t first_empties;
    Winner winner;
} StoredGame;

/* A zeroed Database is empty. */
typedef struct {
    StoredGame *games; /* Newest first, after database_finish(). */
    /* After database_finish(): each game's index in `games`, in the order that they were added. */
    uint32_t *places;
    uint32_t count;
    size_t capacity;
    StringPool files;
    StringPool tags;
    Index index;
    int32_t only_discs; /* If not 0, only positions with this many discs are indexed. */
} Database;

/* Frees the database itself too. Accepts NULL. */
void database_destroy(Database *database);

/* Adds the line that is on the board of `game`. After a failure it can only be destroyed. */
bool database_add(Database *database, const Game *game, const char *file, int64_t number,
                  Error *error);

/* Call it once, after the last game and before any search. */
bool database_finish(Database *database, Error *error);

static inline int32_t database_year(const StoredGame *game)
{
    return game->day / 10000;
}

static inline const char *database_tag(const Database *database, StringId id)
{
    return database->tags.strings[id];
}

/* Beside the squares and SQUARE_PASS, in what database_find() returns. */
enum { DATABASE_ENDED_HERE = SQUARE_NONE, DATABASE_NEVER_HERE };

/* Returns how each of `games` went on from `position` or an image of it, with the move turned to
 * suit `position`. The caller frees the array. Returns NULL if memory is short. */
Square *database_find(const Database *database, const Rules *rules, const Position *position);

#endif
