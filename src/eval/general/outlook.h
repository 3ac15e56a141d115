/* outlook.h - a board with both sides' moves, and how it folds into a Sight. The trainer reads
 * boards the same way.
 */
#ifndef OUTFLANK_EVAL_GENERAL_OUTLOOK_H
#define OUTFLANK_EVAL_GENERAL_OUTLOOK_H

#include "board_kernels.h"
#include "eval/sight.h"

typedef struct {
    Board board;
    Bits moves;
    Bits replies; /* Those that the opponent would have. */
} Outlook;

static ALWAYS_INLINE Outlook outlook_of(const Geometry *geometry, Board board)
{
    return (Outlook){board, board_moves(geometry, board),
                     board_moves(geometry, board_passed(board))};
}

/* Returns the two ends of a row, side by side, where row `to` of a Sight has them. */
static ALWAYS_INLINE uint64_t fold_row(Bits bits, int32_t size, int32_t own_size, int32_t from,
                                       int32_t to)
{
    const int32_t half = own_size / 2;
    const uint64_t end = (UINT64_C(1) << half) - 1;
    const uint64_t row = bits_from(bits, bits_place(size, 0, from));
    return ((row & end) | (row >> (size - half) & end) << half)
           << sight_place(own_size, 0, to) % 64;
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

static ALWAYS_INLINE Sight outlook_fold(const Outlook *outlook, int32_t size, int32_t own_size)
{
    View upper;
    View lower;
    fold_bits(outlook->board.player, size, own_size, &upper.player, &lower.player);
    fold_bits(outlook->board.opponent, size, own_size, &upper.opponent, &lower.opponent);
    fold_bits(outlook->moves, size, own_size, &upper.moves, &lower.moves);
    fold_bits(outlook->replies, size, own_size, &upper.replies, &lower.replies);
    return (Sight){{upper, lower}};
}

/* Returns what a network for `own_size` sees of a board of `size`. */
static ALWAYS_INLINE Sight outlook_sight(const Outlook *outlook, int32_t size, int32_t own_size)
{
    if (size == own_size && bits_place(size, 0, 1) == sight_place(size, 0, 1) &&
        size <= BOARD_SIZE_STANDARD) {
        return (Sight){{{bits_word(outlook->board.player, 0), bits_word(outlook->board.opponent, 0),
                         bits_word(outlook->moves, 0), bits_word(outlook->replies, 0)}}};
    }
    /* With constant sizes, the commonest fold is a few shifts. */
    return BOARD_WORDS == 2 && size == 10 && own_size == 10 ? outlook_fold(outlook, 10, 10)
                                                            : outlook_fold(outlook, size, own_size);
}

/* Returns the squares that it does not see. */
static inline Bits outlook_middle(int32_t size, int32_t own_size)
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
