/* repertoire.h - lines to follow whatever they are worth, in any orientation or order. */
#ifndef OUTFLANK_BOOK_REPERTOIRE_H
#define OUTFLANK_BOOK_REPERTOIRE_H

#include "base/error.h"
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

/* Lists its moves from `board`, each once, in the order of the file. */
void repertoire_moves(const Repertoire *repertoire, Board board, MoveList *out);

#endif
