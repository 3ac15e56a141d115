/* names.h - the names of openings. They go by position, so any orientation or order finds them. */
#ifndef OUTFLANK_BOOK_NAMES_H
#define OUTFLANK_BOOK_NAMES_H

#include "base/error.h"
#include "book/key.h"
#include "game/game.h"

typedef struct {
    const char *name;
    const char *transcript;
} NamedOpening;

/* Returns each in turn, then NULL. */
const NamedOpening *names_at(size_t index);

/* Returns the opening that ends in `board`, or NULL. */
const NamedOpening *names_of_board(Board board);

/* Returns the last opening on the way to the board, or NULL. `plies`, unless NULL, gets the index
 * of that state, or -1. */
const NamedOpening *names_of_game(const Game *game, int32_t *plies);

/* Returns the opening with that name in any case, or else the only one whose name has those words;
 * or NULL. */
const NamedOpening *names_find(const char *name, Error *error);

#endif
