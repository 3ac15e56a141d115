/* one_word.h - moves and flips on a board of up to 8x8, whose discs fit in one 64-bit word.
 *
 * position.c uses these, since reading a collection spends much of its time on replaying moves.
 */
#ifndef OUTFLANK_BOARD_ONE_WORD_H
#define OUTFLANK_BOARD_ONE_WORD_H

#include "board/position.h"

enum { ONE_WORD_AXES_MAX = 4 };

typedef struct {
    uint64_t own;
    uint64_t empty;
    int32_t axis_count;
    int32_t shifts[ONE_WORD_AXES_MAX];     /* One step along a row, a column and each diagonal. */
    uint64_t flippable[ONE_WORD_AXES_MAX]; /* The opponent's discs that can flip along it. */
} OneWordBoard;

static inline bool one_word_suits(const Rules *rules)
{
    return rules_squares(rules) <= 64;
}

static inline OneWordBoard one_word_board(const Rules *rules, const Position *position,
                                          Colour colour)
{
    const int32_t size = rules->size;
    const uint64_t all = UINT64_MAX >> (64 - size * size);
    const uint64_t first_column = all / ((UINT64_C(1) << size) - 1);
    const uint64_t own = position->discs[colour].word[0];
    const uint64_t opponent = position->discs[colour_opponent(colour)].word[0];
    /* Leaving out the outer columns keeps a run from wrapping round to the next row. */
    const uint64_t inner = opponent & ~(first_column | first_column << (size - 1));
    return (OneWordBoard){.own = own,
                          .empty = all & ~(own | opponent),
                          .axis_count = rules->captures == CAPTURES_ALL ? ONE_WORD_AXES_MAX : 2,
                          .shifts = {1, size, size + 1, size - 1},
                          .flippable = {inner, opponent, inner, inner}};
}

static inline uint64_t one_word_moves(const OneWordBoard *board)
{
    uint64_t beyond = 0;
    for (int32_t axis = 0; axis < board->axis_count; axis++) {
        const int32_t shift = board->shifts[axis];
        const uint64_t flippable = board->flippable[axis];
        uint64_t up = board->own << shift & flippable;
        uint64_t down = board->own >> shift & flippable;
        for (; (up | down) != 0; up = up << shift & flippable, down = down >> shift & flippable) {
            beyond |= up << shift | down >> shift;
        }
    }
    return beyond & board->empty;
}

/* `square` must be empty. */
static inline uint64_t one_word_flips(const OneWordBoard *board, Square square)
{
    uint64_t flips = 0;
    for (int32_t axis = 0; axis < board->axis_count; axis++) {
        const int32_t shift = board->shifts[axis];
        uint64_t run = 0;
        uint64_t next = UINT64_C(1) << square << shift;
        for (; (next & board->flippable[axis]) != 0; next <<= shift) {
            run |= next;
        }
        flips |= (next & board->own) != 0 ? run : 0;

        run = 0;
        next = UINT64_C(1) << square >> shift;
        for (; (next & board->flippable[axis]) != 0; next >>= shift) {
            run |= next;
        }
        flips |= (next & board->own) != 0 ? run : 0;
    }
    return flips;
}

#endif
