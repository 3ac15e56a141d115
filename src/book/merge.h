/* merge.h - joins two books. */
#ifndef OUTFLANK_BOOK_MERGE_H
#define OUTFLANK_BOOK_MERGE_H

#include "book/book.h"

/* Moves the positions of `other` into `book`, whose values must then be backed up. Where both have
 * one, the deeper search stays. `other` is spoilt, and must still be released. */
bool book_merge(Book *book, Book *other, const BookWatch *watch, Error *error);

#endif
