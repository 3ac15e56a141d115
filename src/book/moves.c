#include "book/moves.h"

#include <assert.h>

/* `key` is that of `after`, the board that `move` leads to. */
static bool link_to(const Book *book, Square move, Board after, Board key, BookMove *out)
{
    const BookNode *child = book_find(book, key);
    const bool skips_pass = child == NULL && key_moves(after) == 0;
    if (skips_pass) {
        child = book_find(book, key_of(key_after(after, SQUARE_PASS)).board);
    }
    if (child == NULL) {
        return false;
    }
    *out = (BookMove){.square = move,
                      .score = skips_pass ? child->value : -child->value,
                      .draft = book_draft_plus(child->draft, move != SQUARE_PASS),
                      .child = child,
                      .skips_pass = skips_pass};
    return true;
}

bool book_link(const Book *book, Board board, Square move, BookMove *out)
{
    assert(key_allows(board, move));
    const Board after = key_after(board, move);
    return link_to(book, move, after, key_of(after).board, out);
}

static BookMove *add(BookMoves *list, BookMove move)
{
    assert(list->count < KEY_SQUARES);
    int32_t place = list->count++;
    for (; place > 0 && list->moves[place - 1].score < move.score; place--) {
        list->moves[place] = list->moves[place - 1];
    }
    list->moves[place] = move;
    return &list->moves[place];
}

static BookMove *add_leaf(BookMoves *list, const BookNode *node, Square square)
{
    return add(list,
               (BookMove){.square = square, .score = node->leaf_score, .draft = node->leaf_draft});
}

/* `leaf` is the move of `node` as it falls on `board`. */
static void list_moves(const Book *book, Board board, const BookNode *node, Square leaf,
                       BookMoves *out)
{
    BookMove link;
    Board keys[KEY_SQUARES]; /* Of the board after each legal move. */
    out->count = 0;
    out->unlinked = 0;
    out->leaf = NULL;
    for (Bits left = key_moves(board); left != 0; left &= left - 1) {
        const Square square = (Square)word_lowest(left);
        const Board after = key_after(board, square);
        keys[square] = key_of(after).board;
        if (link_to(book, square, after, keys[square], &link)) {
            add(out, link);
        } else {
            out->unlinked |= bits_of(square);
        }
    }
    out->all_linked = out->unlinked == 0;
    if (key_allows(board, SQUARE_PASS)) {
        out->all_linked = book_link(book, board, SQUARE_PASS, &link);
        if (out->all_linked) {
            add(out, link);
        } else if (leaf == SQUARE_PASS) {
            out->leaf = add_leaf(out, node, leaf);
        }
    } else if (leaf < KEY_SQUARES && (out->unlinked & bits_of(leaf)) != 0) {
        out->leaf = add_leaf(out, node, leaf);
        for (Bits left = out->unlinked & ~bits_of(leaf); left != 0; left &= left - 1) {
            const Square square = (Square)word_lowest(left);
            if (key_equal(keys[square], keys[leaf])) {
                add_leaf(out, node, square);
            }
        }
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
    return out->count > 0 && (node == NULL || !book_moves_fall_short(out, node));
}

bool book_proves_move(const Book *book, Board board)
{
    const BookNode *const node = book_find(book, key_of(board).board);
    BookMoves list;
    return node != NULL && book_draft_is_exact(node->draft) && book_moves(book, board, &list) &&
           book_draft_is_exact(list.moves[0].draft) && list.moves[0].score == node->value;
}
