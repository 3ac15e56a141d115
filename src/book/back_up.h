/* back_up.h - gives each position of a book the value of its moves, from the leaves to the root.
 *
 * The highest of many noisy scores is mostly the luckiest, and in plain negamax one such leaf sets
 * the value of the start. So what is backed up is the chance of each result, and a position's value
 * is their mean. Where the scores are exact, or far apart, that is plain negamax.
 */
#ifndef OUTFLANK_BOOK_BACK_UP_H
#define OUTFLANK_BOOK_BACK_UP_H

#include "book/book.h"

/* `ceilings` is what book_hand_down() has listed since the last call, or NULL. It is emptied.
 * Fails, with no value changed, if memory is short. */
bool book_back_up(Book *book, Book *ceilings, const BookWatch *watch, Error *error);

#endif
