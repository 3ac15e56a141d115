/* square.h - squares, and sets of them, on a board of any size. */
#ifndef OUTFLANK_BOARD_SQUARE_H
#define OUTFLANK_BOARD_SQUARE_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/integer.h"
#include "board/rules.h"

/* row * size + column, from a1 at the top left; or one of the two values below. */
typedef uint16_t Square;
enum { SQUARE_PASS = BOARD_SQUARES_MAX, SQUARE_NONE };

/* The lines along which discs are captured, the orthogonal ones first. On 8x8, the next square
 * along each is 1, 8, 7 and 9 further on. */
enum { AXIS_ROW, AXIS_COLUMN, AXIS_ANTIDIAGONAL, AXIS_DIAGONAL, AXIS_COUNT };

enum { SQUARE_SET_WORDS = BOARD_SQUARES_MAX / 64 };

/* Bit n stands for square n. A zeroed set is empty. */
typedef struct {
    uint64_t word[SQUARE_SET_WORDS];
} SquareSet;

static inline Square square_at(int32_t size, int32_t column, int32_t row)
{
    return (Square)(row * size + column);
}

static inline bool set_has(const SquareSet *set, Square square)
{
    assert(square < BOARD_SQUARES_MAX);
    return (set->word[square / 64] >> (square % 64) & 1) != 0;
}

static inline void set_add(SquareSet *set, Square square)
{
    assert(square < BOARD_SQUARES_MAX);
    set->word[square / 64] |= UINT64_C(1) << (square % 64);
}

static inline void set_add_if(SquareSet *set, Square square, bool wanted)
{
    assert(square < BOARD_SQUARES_MAX);
    set->word[square / 64] |= (uint64_t)wanted << (square % 64);
}

static inline void set_remove(SquareSet *set, Square square)
{
    assert(square < BOARD_SQUARES_MAX);
    set->word[square / 64] &= ~(UINT64_C(1) << (square % 64));
}

static inline int32_t set_count(const SquareSet *set)
{
    int32_t count = 0;
    for (int32_t i = 0; i < SQUARE_SET_WORDS; i++) {
        count += set->word[i] != 0 ? word_count(set->word[i]) : 0;
    }
    return count;
}

#endif
