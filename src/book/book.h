/* book.h - a book: its positions in one sorted array, which is searched in place. */
#ifndef OUTFLANK_BOOK_BOOK_H
#define OUTFLANK_BOOK_BOOK_H

#include "base/error.h"
#include "book/node.h"

/* A zeroed Book is empty. Any number of threads may read one. */
typedef struct {
    const BookNode *nodes; /* In the order of key_compare(), each once. */
    size_t count;
    BookNode *owned; /* The same, or NULL if they are borrowed and cannot be changed. */
    size_t capacity;
} Book;

typedef enum { BOOK_READING, BOOK_MERGING, BOOK_SEARCHING, BOOK_WRITING } BookStage;

/* Receives the progress of a long job, on the caller's thread. A pointer to one may be NULL. */
typedef struct {
    void (*report)(BookStage stage, size_t done, size_t total, void *context);
    void *context;
} BookWatch;

void book_release(Book *book);

/* Makes the nodes the book's own, with room for `count` in all. */
bool book_reserve(Book *book, size_t count, Error *error);

/* Adds a node out of order. Call book_sort() before anything else. */
bool book_append(Book *book, const BookNode *node, Error *error);

/* Sorts the nodes. Where several have the same position, only the deepest stays. */
void book_sort(Book *book);

/* The same, but all stay, the deepest first. book_find() may then return any of them. */
void book_sort_all(Book *book);

/* Puts in the nodes of `more`, in place of any for the same positions. */
bool book_insert(Book *book, const Book *more, Error *error);

/* Returns the node of the key `board`, or NULL. */
const BookNode *book_find(const Book *book, Board board);

/* Returns the node of the start position, or NULL. */
const BookNode *book_root(const Book *book);

typedef enum { PARENTS_FIRST, CHILDREN_FIRST } BookOrder;
typedef void BookVisitor(size_t index, void *context);

/* Visits every node, either before or after all those that it links to. */
void book_visit(const Book *book, BookOrder order, BookVisitor *visit, void *context);

void book_report(const BookWatch *watch, BookStage stage, size_t done, size_t total);

/* The same for a loop over positions: it reports only now and then. */
static inline void book_report_turn(const BookWatch *watch, BookStage stage, size_t done,
                                    size_t total)
{
    if (done % 4096 == 0) {
        book_report(watch, stage, done, total);
    }
}

#endif
