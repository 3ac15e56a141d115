#include "book/book.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void book_release(Book *book)
{
    free(book->owned);
    *book = (Book){0};
}

bool book_reserve(Book *book, size_t count, Error *error)
{
    if (book->owned != NULL && count <= book->capacity) {
        return true;
    }
    /* It grows by an eighth, since doubling a large book would waste too much memory. */
    const size_t needed = count > book->count ? count : book->count;
    const size_t capacity = needed + needed / 8 + 16;
    BookNode *const nodes = needed < SIZE_MAX / 2 / sizeof *nodes
                                ? realloc(book->owned, capacity * sizeof *nodes)
                                : NULL;
    if (nodes == NULL) {
        return FAIL_MEMORY(error);
    }
    if (book->owned == NULL && book->count > 0) {
        memcpy(nodes, book->nodes, book->count * sizeof *nodes);
    }
    book->nodes = book->owned = nodes;
    book->capacity = capacity;
    return true;
}

bool book_append(Book *book, const BookNode *node, Error *error)
{
    if (!book_reserve(book, book->count + 1, error)) {
        return false;
    }
    book->owned[book->count++] = *node;
    return true;
}

static int compare_nodes(const void *one, const void *other)
{
    const BookNode *const a = one;
    const BookNode *const b = other;
    const int order = key_compare(a->board, b->board);
    return order != 0 ? order : a->draft != b->draft ? b->draft - a->draft : a->value - b->value;
}

void book_sort_all(Book *book)
{
    assert(book->owned == book->nodes);
    if (book->count > 0) {
        qsort(book->owned, book->count, sizeof *book->owned, compare_nodes);
    }
}

void book_sort(Book *book)
{
    if (book->count == 0) {
        return;
    }
    book_sort_all(book);
    BookNode *const nodes = book->owned;
    size_t kept = 1;
    for (size_t i = 1; i < book->count; i++) {
        if (!key_equal(nodes[i].board, nodes[kept - 1].board)) {
            nodes[kept++] = nodes[i];
        }
    }
    book->count = kept;
}

bool book_insert(Book *book, const Book *more, Error *error)
{
    size_t total = book->count;
    for (size_t i = 0; i < more->count; i++) {
        assert(i == 0 || key_compare(more->nodes[i - 1].board, more->nodes[i].board) < 0);
        total += book_find(book, more->nodes[i].board) == NULL;
    }
    if (!book_reserve(book, total, error)) {
        return false;
    }
    BookNode *const nodes = book->owned;
    size_t old = book->count;
    size_t place = total;
    for (size_t left = more->count; left > 0;) {
        const int order =
            old > 0 ? key_compare(nodes[old - 1].board, more->nodes[left - 1].board) : -1;
        old -= order >= 0;
        nodes[--place] = order > 0 ? nodes[old] : more->nodes[--left];
    }
    assert(place == old);
    book->count = total;
    return true;
}

const BookNode *book_find(const Book *book, Board board)
{
    /* The order is key_compare()'s. Counting discs is its slow part, and is not needed once the
     * nodes on both sides of the range have as many as `board`. */
    const int32_t empties = key_empties(board);
    bool same_below = false;
    bool same_above = false;
    size_t low = 0;
    for (size_t high = book->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const Board other = book->nodes[middle].board;
        if (key_equal(other, board)) {
            return &book->nodes[middle];
        }
        const int32_t fewer_discs = same_below && same_above ? 0 : key_empties(other) - empties;
        if (fewer_discs != 0 ? fewer_discs > 0 : key_is_less(other, board)) {
            low = middle + 1;
            same_below = fewer_discs == 0;
        } else {
            high = middle;
            same_above = fewer_discs == 0;
        }
    }
    return NULL;
}

const BookNode *book_root(const Book *book)
{
    return book_find(book, key_of(key_start()).board);
}

static size_t nth(const Book *book, BookOrder order, size_t n)
{
    return order == PARENTS_FIRST ? n : book->count - 1 - n;
}

/* A pass links two positions with the same number of discs. So each number is swept twice: once for
 * the positions that have no move, and once for the rest. */
void book_visit(const Book *book, BookOrder order, BookVisitor *visit, void *context)
{
    for (size_t first = 0, end = 0; first < book->count; first = end) {
        const int32_t empties = key_empties(book->nodes[nth(book, order, first)].board);
        while (end < book->count &&
               key_empties(book->nodes[nth(book, order, end)].board) == empties) {
            end++;
        }
        for (int32_t sweep = 0; sweep < 2; sweep++) {
            const bool takes_blocked = (sweep == 0) == (order == PARENTS_FIRST);
            for (size_t n = first; n < end; n++) {
                const size_t index = nth(book, order, n);
                if ((key_moves(book->nodes[index].board) == 0) == takes_blocked) {
                    visit(index, context);
                }
            }
        }
    }
}

void book_report(const BookWatch *watch, BookStage stage, size_t done, size_t total)
{
    if (watch != NULL) {
        watch->report(stage, done, total, watch->context);
    }
}
