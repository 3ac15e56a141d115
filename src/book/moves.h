/* moves.h - the moves that a book has for a position: its links and its leaf.
 *
 * A move that mirrors the leaf leads to the same position, so it is listed with the same score.
 */
#ifndef OUTFLANK_BOOK_MOVES_H
#define OUTFLANK_BOOK_MOVES_H

#include "book/book.h"

typedef struct {
    Square square; /* May be SQUARE_PASS. */
    Score score;
    BookDraft draft;
    const BookNode *child; /* NULL for the leaf and its mirror images. */
    bool skips_pass;       /* The child comes after the opponent's pass, which has no node. */
} BookMove;

typedef struct {
    int32_t count;
    BookMove moves[KEY_SQUARES]; /* Best first. Of equals, links come first, in board order. */
    Bits unlinked;               /* The legal squares that are not links. */
    bool all_linked;             /* There is no such square, nor a pass that is not a link. */
    const BookMove *leaf;        /* NULL if there is none, or it has since become a link. */
} BookMoves;

/* Returns whether the legal `move` from `board` is a link, and if so fills in `*out`. */
bool book_link(const Book *book, Board board, Square move, BookMove *out);

/* Lists the moves of `node`, which need not be in the book yet. */
void book_node_moves(const Book *book, const BookNode *node, BookMoves *out);

/* Lists the moves of `board`, in its own orientation. Returns false if the book has none, or lacks
 * the move that the position's value comes from. */
bool book_moves(const Book *book, Board board, BookMoves *out);

/* Returns whether the book's first move for `board` is proved to be the best. */
bool book_proves_move(const Book *book, Board board);

/* Returns whether a search must find the best of the moves that are not links. */
static inline bool book_moves_lack_leaf(const BookMoves *moves)
{
    return !moves->all_linked && moves->leaf == NULL;
}

/* A value may be a little above the best move's score, as another move may turn out better. If it
 * is far above, the book lacks the move that earns it. */
static inline bool book_moves_fall_short(const BookMoves *moves, const BookNode *node)
{
    return !moves->all_linked &&
           (moves->count == 0 || moves->moves[0].score < node->value - 4 * SCORE_DISC);
}

#endif
