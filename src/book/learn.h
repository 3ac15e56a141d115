/* learn.h - adds a game to a book: each position, with the best move that was not played. */
#ifndef OUTFLANK_BOOK_LEARN_H
#define OUTFLANK_BOOK_LEARN_H

#include "book/book.h"
#include "book/workers.h"
#include "game/game.h"

/* Adds the whole of `game`, whose rules suit a book, or fails and adds nothing. The values must
 * then be backed up with `ceilings`. Where `known` has a move to offer as the leaf, there is no
 * search. */
bool book_learn(Book *book, Book *ceilings, const Game *game, const Book *known,
                const BookSearch *search, const BookWatch *watch, Error *error);

#endif
