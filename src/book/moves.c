#include "book/moves.h"

/* Another engine's value and its best move may differ a little. By more, a move is missing. */
enum { SHORTFALL_MAX = 4 * SCORE_DISC };

bool book_link(const Book *book, Board board, Square move, BookMove *out)
{
    const Board after = key_after(board, move);
    const BookNode *child = book_find(book, key_of(after).board);
    const bool skips_pass = child == NULL && key_moves(after) == 0;
    if (skips_pass) {
        child = book_find(book, key_of(key_after(after, SQUARE_PASS)).board);
    }
    if (child == NULL) {
        return false;
    }
    const int32_t depth = book_draft_depth(child->draft) + (move != SQUARE_PASS);
    *out = (BookMove){.square = move,
                      .score = skips_pass ? child->value : -child->value,
                      .draft = book_draft(depth, book_draft_selectivity(child->draft)),
                      .child = child,
                      .skips_pass = skips_pass};
    return true;
}

static BookMove *add(BookMoves *list, BookMove move)
{
    int32_t place = list->count++;
    for (; place > 0 && list->moves[place - 1].score < move.score; place--) {
        list->moves[place] = list->moves[place - 1];
    }
    list->moves[place] = move;
    return &list->moves[place];
}

/* `leaf` is the move of `node` as it falls on `board`. */
static void list_moves(const Book *book, Board board, const BookNode *node, Square leaf,
                       BookMoves *out)
{
    BookMove link;
    out->count = 0;
    out->unlinked = 0;
    for (Bits left = key_moves(board); left != 0; left &= left - 1) {
        const Square square = (Square)word_lowest(left);
        if (book_link(book, board, square, &link)) {
            add(out, link);
        } else {
            out->unlinked |= bits_of(square);
        }
    }
    const bool must_pass = key_allows(board, SQUARE_PASS);
    if (must_pass && book_link(book, board, SQUARE_PASS, &link)) {
        add(out, link);
    }
    out->all_linked = must_pass ? out->count > 0 : out->unlinked == 0;
    const bool has_leaf = leaf < KEY_SQUARES ? (out->unlinked & bits_of(leaf)) != 0
                                             : leaf == SQUARE_PASS && must_pass && out->count == 0;
    out->leaf = NULL;
    if (has_leaf) {
        out->leaf = add(
            out, (BookMove){.square = leaf, .score = node->leaf_score, .draft = node->leaf_draft});
    }
}

void book_node_moves(const Book *book, const BookNode *node, BookMoves *out)
{
    list_moves(book, node->board, node, node_leaf(node), out);
}

bool book_moves(const Book *book, Board board, BookMoves *out)
{
    const Key key = key_of(board);
    const BookNode *const node = book_find(book, key.board);
    if (node == NULL && key_moves(board) != 0) {
        return false;
    }
    const Square leaf = node != NULL ? node_leaf(node) : SQUARE_NONE;
    list_moves(book, board, node, leaf != SQUARE_NONE ? key_unmap_move(leaf, key.symmetry) : leaf,
               out);
    return out->count > 0 &&
           (node == NULL || out->all_linked || out->moves[0].score >= node->value - SHORTFALL_MAX);
}
