/* database.h - the games database, and the explorer that asks it and the book about a position.
 *
 * Part of outflank.h, whose conventions hold here. An engine has one database: the games of its
 * `games` option, read once and kept in memory. Only their main lines count.
 */
#ifndef OUTFLANK_DATABASE_H
#define OUTFLANK_DATABASE_H

#include "outflank/outflank.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Declared again, so that the public headers may be included in any order. */
struct OutflankGames;
struct OutflankFilter;

/* ---- Loading ---- */

typedef struct {
    const char *path; /* A file, or a folder with all the game files below it. */
    /* If there is no path: an open collection, read from where it is. */
    struct OutflankGames *games;
} OutflankGamesSource;

typedef struct {
    int64_t files;
    int64_t games;
    int64_t faults; /* Bad games, and files or folders that could not be read. */
} OutflankLoaded;

/* The callbacks run on the caller's thread, and may be NULL. They may call outflank_log() and
 * outflank_stop(). */
typedef struct {
    const OutflankGamesSource *sources;
    int32_t source_count;
    struct OutflankFilter *filter; /* If not NULL, only the games that it accepts are kept. */

    /* Saves most of the memory when only the position on the board will be explored. Positions
     * with any other number of discs then have no games. */
    bool only_this_stage;

    /* Called after every thousand games. */
    void (*progress)(const OutflankLoaded *so_far, void *context);

    /* Called for each fault, which outflank_error() describes. `games` is NULL if the file did not
     * open. Without this callback, outflank_take_warning() sums the faults up. */
    void (*fault)(const struct OutflankGames *games, void *context);
    void *context;
} OutflankLoading;

/* Replaces the database, as setting `games` does. That option then reads as the path, or "memory"
 * if the games came from anything but one path. A fault costs only that game or file. It fails if
 * there were faults and no game was kept, or if it is stopped. `out` may be NULL. */
bool outflank_load_games(Outflank *engine, const OutflankLoading *loading, OutflankLoaded *out);

/* ---- The replies in a position ---- */

typedef struct {
    OutflankMove move;
    const char *name; /* The name of the opening that this move makes, or "". */

    bool scored; /* The next four members are set only if this is true. */
    bool in_book;
    bool exact;
    double score;
    int32_t depth;

    /* The games in which this move was played next. Results are the mover's; some games have
     * none. */
    int64_t games;
    int64_t wins;
    int64_t draws;
    int64_t losses;
} OutflankReply;

typedef struct {
    bool has_database;
    int64_t games; /* The games that reached the position, including any that ended there. */
    int32_t count;
    /* The most played first. Among equals the book's come first, each kind best first. */
    OutflankReply replies[OUTFLANK_SQUARES_MAX];
} OutflankReplies;

/* Describes every legal move. A game counts if it reached the position in any orientation or order
 * of moves, and `filter`, which may be NULL, accepts it. Fails if the filter accepts no game of the
 * whole database.
 *
 * If `search`, moves that the book lacks are scored within `depth`, `nodes` and `move-time`. With
 * none of those set, the search is a very short one. */
bool outflank_explore(Outflank *engine, struct OutflankFilter *filter, bool search,
                      OutflankReplies *out);

/* ---- The games through a position ---- */

/* The strings are "" where the file has nothing, and last as long as the database. */
typedef struct {
    /* Give this and the next two to outflank_load() to load the game at this position. */
    const char *file;
    int64_t number;
    int32_t move_number;
    const char *black;
    const char *white;
    const char *date;
    const char *event;
    const char *result; /* As outflank_result() words it. */
    bool went_on;
    OutflankMove move; /* If the game went on: its next move, turned to match the engine's board. */
} OutflankListedGame;

/* Returns whether to go on. It must not change the engine. */
typedef bool OutflankGameVisitor(const OutflankListedGame *game, void *context);

/* Visits the games that outflank_explore() counts, newest first. Among games of one date the last
 * read is first, and those with no date come last. Fails as that call does, or if there is no
 * database. */
bool outflank_explore_games(Outflank *engine, struct OutflankFilter *filter,
                            OutflankGameVisitor *visit, void *context);

#ifdef __cplusplus
}
#endif

#endif
