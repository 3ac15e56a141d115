/* merge.h - adds positions to a book without losing what it knew.
 *
 * A leaf's search says two things: the leaf has its score, and no other move outside the book is
 * better. A new position turns one of those moves into a link, whose value may come from a much
 * shallower search.
 */
#ifndef OUTFLANK_BOOK_MERGE_H
#define OUTFLANK_BOOK_MERGE_H

#include "book/book.h"

/* Call this before the positions of `newer`, which owns them, go into `book`. One that a leaf leads
 * to is pinned to that leaf's score. One that another move leads to is added to `ceilings`, for
 * book_back_up(): its `value` there is the most that the move may score, and its leaf is a pass if
 * the same side moves again. */
bool book_hand_down(const Book *book, Book *newer, Book *ceilings, const BookWatch *watch,
                    Error *error);

/* Moves the positions of `other` into `book`, whose values must then be backed up with `ceilings`.
 * The deeper knowledge of each move stays. `other` is left unusable, and must still be released. */
bool book_merge(Book *book, Book *other, Book *ceilings, const BookWatch *watch, Error *error);

#endif
