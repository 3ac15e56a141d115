/* book.h - openings: their names, asking a book, and making one.
 *
 * Part of outflank.h, whose conventions hold here. Only standard 8x8 games have a book or names.
 */
#ifndef OUTFLANK_BOOK_H
#define OUTFLANK_BOOK_H

#include "outflank/outflank.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Names ---- */

typedef struct {
    const char *name;
    const char *transcript;
} OutflankOpening;

/* Describes named opening 0, 1, 2..., and returns false past the last. */
bool outflank_describe_opening(size_t index, OutflankOpening *out);

/* Returns the last named opening that the game has passed through, in any orientation or order of
 * moves; "" if none. The string is static. `history_length` may be NULL; otherwise it gets the
 * length that the history had there, or -1. */
const char *outflank_opening_name(const Outflank *engine, int32_t *history_length);

/* Starts a new game with the named opening. Part of a name is enough if only one opening has those
 * words. For "random" it draws, by the `seed` option, eight moves that a short search finds
 * even. */
bool outflank_start_opening(Outflank *engine, const char *name);

/* If `game` passed through the position of `engine`, in any orientation, and went on, returns who
 * moved next and gives the move as it falls on the board of `engine`. Otherwise OUTFLANK_NOBODY. */
OutflankColour outflank_reply_in(const Outflank *engine, const Outflank *game, OutflankMove *move);

/* ---- The books of the options `learn` and `book` ---- */

/* Gives the moves of the book that the engine would follow here, best first; none outside both.
 * A line goes only as far as the book, even if it is exact. It fails only in a browser, if the
 * built-in book cannot be downloaded. */
bool outflank_book_moves(Outflank *engine, OutflankResult *out);

/* Returns whether the limits give outflank_hint() a fair chance to solve the position. It is then
 * worth trying before the book's estimates are shown. */
bool outflank_could_solve(const Outflank *engine);

/* Makes the engine play from a book in memory, in any format that the option `book` reads. The
 * bytes are copied. That option then reads "memory", and setting it replaces this book. */
bool outflank_set_book(Outflank *engine, const void *bytes, size_t length);

/* Adds the game to the file of `learn`, as outflank_book_add() would. That takes a few seconds,
 * and outflank_stop() does not cut it short. With no such file, or for a game that can have no
 * book, it does nothing. */
bool outflank_learn(Outflank *engine);

/* ---- Making a book ---- */

/* A book in memory. It is independent of any Outflank handle, and calls on it must not overlap.
 * Each call borrows an engine, to read its options and game and to report an error. */
typedef struct OutflankBook OutflankBook;

typedef enum {
    OUTFLANK_BOOK_READING,
    OUTFLANK_BOOK_MERGING,
    OUTFLANK_BOOK_SEARCHING,
    OUTFLANK_BOOK_WRITING,
} OutflankBookStage;

/* Called often, on the caller's thread. The counts are positions, and `total` is 0 if unknown. Of
 * the engine's calls, it may use only outflank_log() and outflank_stop(). */
typedef void OutflankBookProgress(OutflankBookStage stage, int64_t done, int64_t total,
                                  void *context);

/* Returns an empty book, or NULL if memory is short. `progress` may be NULL. */
OutflankBook *outflank_book_create(OutflankBookProgress *progress, void *context);

/* Accepts NULL. */
void outflank_book_destroy(OutflankBook *book);

/* Checks, before any work is done, that the book can be saved at `path`. If `updates`, it also
 * merges in the book that is there, if any, as outflank_book_merge() would. */
bool outflank_book_open(OutflankBook *book, Outflank *engine, const char *path, bool updates);

/* Adds the positions of a book of Outflank's, Edax's or Egaroucid's, known by its content; or with
 * "builtin", of the one linked in. The proved or deeper knowledge of each move wins. */
bool outflank_book_merge(OutflankBook *book, Outflank *engine, const char *path);

/* Adds each position of the game, with the best move that is not in the book yet. That comes from
 * the book of the option `book` if it can, or else from a search of about `nodes` and at most
 * `depth`. Fails if it is stopped. */
bool outflank_book_add(OutflankBook *book, Outflank *engine);

/* With neither limit, growth goes on until outflank_stop(). */
typedef struct {
    int64_t positions; /* The size to reach. */
    double seconds;
    uint32_t shard_index; /* From 0. Shards of one book grow different lines, and then merge. */
    uint32_t shard_count;
    const char *checkpoint_path; /* If not NULL, the book is saved there about once a minute. */
} OutflankBookGrowth;

/* Expands the likeliest lines. `nodes` is about the effort for the least important position, and
 * `depth` limits every search. Being stopped is not a failure. Finished work is kept in any case.
 */
bool outflank_book_grow(OutflankBook *book, Outflank *engine, const OutflankBookGrowth *growth);

/* Writes the book whole or not at all: for Edax if `path` ends in ".dat". If that file has been
 * merged into the book, whatever another writer has added since is merged first. Any other file, or
 * one of another format, is copied to PATH.1 or the next free number, which outflank_take_warning()
 * names.
 */
bool outflank_book_save(OutflankBook *book, Outflank *engine, const char *path);

typedef struct {
    int64_t positions;
    int64_t exact_positions;
    int32_t plies; /* The most moves that lead to any of its positions. */
    bool has_start;
    double value; /* The value of the start position, if `has_start`. */
} OutflankBookSummary;

bool outflank_book_summary(OutflankBook *book, Outflank *engine, OutflankBookSummary *out);

#ifdef __cplusplus
}
#endif

#endif
