/* grow.h - grows a book in rounds. Each expands the likeliest leaves, finds new leaves for their
 * parents, and searches again where more effort is now due. The threads do not change the result.
 */
#ifndef OUTFLANK_BOOK_GROW_H
#define OUTFLANK_BOOK_GROW_H

#include "book/plan.h"

typedef struct {
    BookSearch search;
    size_t positions; /* The size at which to end; 0 for none. */
    double seconds;   /* 0 for no limit. */
    Shard shard;
    const BookWatch *watch;

    /* May be NULL. Called every `checkpoint_s` while there is new work, with a copy of the book as
     * it stands, which it may change. It reports its own failure, which ends the growth. */
    bool (*checkpoint)(Book *copy, void *context);
    double checkpoint_s;
    void *context;
} Growth;

/* To be stopped is no failure. Whatever happens, the book is sound and keeps the finished work. */
bool book_grow(Book *book, const Growth *growth, Error *error);

#endif
