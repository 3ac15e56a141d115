/* key.h - boards as a book knows them: standard 8x8, without colours, and under symmetry. */
#ifndef OUTFLANK_BOOK_KEY_H
#define OUTFLANK_BOOK_KEY_H

#include <stdbool.h>

#include "board/position.h"
#include "board/standard/bitboard.h"

enum { KEY_SQUARES = 64 };

/* Of a board's eight images, the one with the least (player, opponent). */
typedef struct {
    Board board;
    uint32_t symmetry; /* Turns the board into that image. */
} Key;

/* Returns whether games under `rules` can have a book. */
bool key_suits(const Rules *rules);
Rules key_rules(void);

Key key_of(Board board);

/* Orders by the number of discs first, so that a move always leads to a later board. */
int key_compare(Board a, Board b);

Board key_map_board(Board board, uint32_t symmetry);

/* These keep SQUARE_PASS. */
Square key_map_move(Square move, uint32_t symmetry);
Square key_unmap_move(Square move, uint32_t symmetry);

Board key_start(void);
Board key_board(const Position *position);

/* Black is to move. */
Position key_position(Board board);

Bits key_moves(Board board);
bool key_is_over(Board board);

/* Returns whether `move`, a square or SQUARE_PASS, is legal. */
bool key_allows(Board board, Square move);

/* Returns the board after a legal move or a pass, as the opponent sees it. */
Board key_after(Board board, Square move);

static inline bool key_equal(Board a, Board b)
{
    return a.player == b.player && a.opponent == b.opponent;
}

/* The order among boards with the same number of discs. */
static inline bool key_is_less(Board a, Board b)
{
    return a.player != b.player ? a.player < b.player : a.opponent < b.opponent;
}

static inline int32_t key_empties(Board board)
{
    return KEY_SQUARES - word_count(board.player | board.opponent);
}

#endif
