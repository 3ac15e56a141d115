/* shelf.h - the books that an engine asks, and their answers as lines of play. */
#ifndef OUTFLANK_BOOK_SHELF_H
#define OUTFLANK_BOOK_SHELF_H

#include "book/moves.h"
#include "search/search.h"

/* A zeroed Shelf knows nothing. */
typedef struct {
    Book learned; /* Asked first, unless only the other has proved the best move. */
    Book main;
} Shelf;

void shelf_release(Shelf *shelf);

/* Lists the moves of the first book that has any, and returns that book; or NULL, as under any
 * rules but the standard ones. */
const Book *shelf_moves(const Shelf *shelf, const Rules *rules, const Position *position,
                        BookMoves *out);

/* Writes `move`, which `book` has for `position`, and the best moves after it as far as the book
 * goes. So even an exact line may stop short of the end. */
void shelf_write_line(const Book *book, const Position *position, const BookMove *move,
                      SearchLine *out);

/* Returns the nodes that went into the positions along the best line from `position`. */
double shelf_line_nodes(const Book *book, const Position *position);

#endif
