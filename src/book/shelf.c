#include "book/shelf.h"

#include <math.h>

void shelf_release(Shelf *shelf)
{
    book_release(&shelf->learned);
    book_release(&shelf->main);
}

const Book *shelf_moves(const Shelf *shelf, const Rules *rules, const Position *position,
                        BookMoves *out)
{
    if (!key_suits(rules)) {
        return NULL;
    }
    const Board board = key_board(position);
    const bool main_knows_better =
        book_proves_move(&shelf->main, board) && !book_proves_move(&shelf->learned, board);
    if (!main_knows_better && book_moves(&shelf->learned, board, out)) {
        return &shelf->learned;
    }
    return book_moves(&shelf->main, board, out) ? &shelf->main : NULL;
}

void shelf_write_line(const Book *book, const Position *position, const BookMove *move,
                      SearchLine *out)
{
    out->score = move->score;
    out->depth = book_draft_depth(move->draft);
    out->certainty_percent = book_certainty_percent(book_draft_selectivity(move->draft));
    out->exact = book_draft_is_exact(move->draft);
    out->length = 1;
    out->moves[0] = move->square;
    BookMoves next;
    for (Board board = key_after(key_board(position), move->square); book_moves(book, board, &next);
         board = key_after(board, next.moves[0].square)) {
        out->moves[out->length++] = next.moves[0].square;
    }
}

double shelf_line_nodes(const Book *book, const Position *position)
{
    double nodes = 0;
    BookMoves next;
    for (Board board = key_board(position); book_moves(book, board, &next);
         board = key_after(board, next.moves[0].square)) {
        const BookNode *const node = book_find(book, key_of(board).board);
        nodes += node != NULL ? ldexp(1, node_effort(node)) : 0;
    }
    return nodes;
}
