/* back_up.h - gives each position of a book the value of its moves, from the leaves to the root.
 *
 * The highest of several noisy scores is more often too high than too low. So a position's value is
 * the mean of its moves' scores, each weighed by its chance of really being the best. Where the
 * scores are exact, or far apart, that is plain negamax.
 */
#ifndef OUTFLANK_BOOK_BACK_UP_H
#define OUTFLANK_BOOK_BACK_UP_H

#include "book/book.h"

/* Fails, with no value changed, if memory is short. */
bool book_back_up(Book *book, const BookWatch *watch, Error *error);

#endif
