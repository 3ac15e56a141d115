/* repertoire.h - lines to follow regardless of their scores, in any orientation or order. */
#ifndef OUTFLANK_BOOK_REPERTOIRE_H
#define OUTFLANK_BOOK_REPERTOIRE_H

#include "base/error.h"
#include "base/random.h"
#include "book/key.h"
#include "text/encoding.h"

typedef struct RepertoireMove RepertoireMove;

/* A zeroed Repertoire is empty. */
typedef struct {
    RepertoireMove *moves;
    size_t count;
    size_t capacity;
    Error warning; /* Names the first variation that had a bad move, if its code is set. */
} Repertoire;

/* Reads a file of games with their variations, and passes over those that cannot have a book.
 * Fails, leaving `*out` alone, at a bad game or if no move is left. */
bool repertoire_load(const char *path, const Encoding *encoding, Repertoire *out, Error *error);

void repertoire_release(Repertoire *repertoire);

/* The moves from one board, each once, in the order of the file. */
typedef struct {
    int32_t count;
    Square squares[KEY_SQUARES];
    int64_t times[KEY_SQUARES]; /* How often the file has each. */
} RepertoireMoves;

/* There are none in a game that cannot have a book. */
void repertoire_moves(const Repertoire *repertoire, const Rules *rules, const Position *position,
                      RepertoireMoves *out);

/* Draws one of `moves`, which has some, as often as the file has it. */
Square repertoire_draw(const RepertoireMoves *moves, Random *random);

/* Returns whether the legal `move` is one of `moves`, or the mirror image of one in a symmetrical
 * position. */
bool repertoire_allows(const RepertoireMoves *moves, const Position *position, Square move);

#endif
