/* folding.h - a board with both sides' moves, and how it folds into a network's View. The trainer
 * reads boards the same way.
 */
#ifndef OUTFLANK_EVAL_GENERAL_FOLDING_H
#define OUTFLANK_EVAL_GENERAL_FOLDING_H

#include "board_kernels.h"
#include "eval/view.h"

typedef struct {
    Board board;
    Bits moves;
    Bits replies; /* Those that the opponent would have. */
} BoardMoves;

static ALWAYS_INLINE BoardMoves board_with_moves(const Geometry *geometry, Board board)
{
    return (BoardMoves){board, board_moves(geometry, board),
                        board_moves(geometry, board_passed(board))};
}

/* Returns the two ends of a row, side by side, where row `to` of a View has them. */
static ALWAYS_INLINE uint64_t fold_row(Bits bits, int32_t size, int32_t own_size, int32_t from,
                                       int32_t to)
{
    const int32_t half = own_size / 2;
    const uint64_t end = (UINT64_C(1) << half) - 1;
    const uint64_t row = bits_from(bits, bits_place(size, 0, from));
    return ((row & end) | (row >> (size - half) & end) << half) << view_place(own_size, 0, to) % 64;
}

static ALWAYS_INLINE void fold_bits(Bits bits, int32_t size, int32_t own_size, uint64_t *upper,
                                    uint64_t *lower)
{
    uint64_t top = 0;
    uint64_t bottom = 0;
    for (int32_t row = 0; row < own_size / 2; row++) {
        top |= fold_row(bits, size, own_size, row, row);
        bottom |= fold_row(bits, size, own_size, size - 1 - row, own_size - 1 - row);
    }
    *upper = own_size > BOARD_SIZE_STANDARD ? top : top | bottom;
    *lower = own_size > BOARD_SIZE_STANDARD ? bottom : 0;
}

static ALWAYS_INLINE View fold_board(const BoardMoves *listed, int32_t size, int32_t own_size)
{
    ViewHalf upper;
    ViewHalf lower;
    fold_bits(listed->board.player, size, own_size, &upper.player, &lower.player);
    fold_bits(listed->board.opponent, size, own_size, &upper.opponent, &lower.opponent);
    fold_bits(listed->moves, size, own_size, &upper.moves, &lower.moves);
    fold_bits(listed->replies, size, own_size, &upper.replies, &lower.replies);
    return (View){{upper, lower}};
}

/* Returns the input of a network for `own_size`, on a board of `size`. */
static ALWAYS_INLINE View fold_into_view(const BoardMoves *listed, int32_t size, int32_t own_size)
{
    if (size == own_size && bits_place(size, 0, 1) == view_place(size, 0, 1) &&
        size <= BOARD_SIZE_STANDARD) {
        return (View){{{bits_word(listed->board.player, 0), bits_word(listed->board.opponent, 0),
                        bits_word(listed->moves, 0), bits_word(listed->replies, 0)}}};
    }
    /* With constant sizes, the commonest fold is a few shifts. */
    return BOARD_WORDS == 2 && size == 10 && own_size == 10 ? fold_board(listed, 10, 10)
                                                            : fold_board(listed, size, own_size);
}

/* Returns the squares that such a network does not see. */
static inline Bits fold_unseen(int32_t size, int32_t own_size)
{
    const int32_t half = own_size / 2;
    Bits middle = {0};
    for (int32_t row = 0; row < size; row++) {
        for (int32_t column = 0; column < size; column++) {
            if (int_min(row, size - 1 - row) >= half ||
                int_min(column, size - 1 - column) >= half) {
                bits_toggle(&middle, bits_place(size, column, row));
            }
        }
    }
    return middle;
}

#endif
