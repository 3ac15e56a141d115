/* variant_bits.h - a bitboard of VARIANT_WORDS words. Bit n stands for square n. */
#ifndef OUTFLANK_BOARD_VARIANT_BITS_H
#define OUTFLANK_BOARD_VARIANT_BITS_H

#include "base/compiler.h"
#include "board/square.h"

enum { BOARD_WORDS = VARIANT_WORDS };

typedef struct {
    uint64_t word[BOARD_WORDS];
} Bits;

typedef struct {
    Bits player; /* The side to move. */
    Bits opponent;
} Board;

static inline Board board_passed(Board board)
{
    return (Board){board.opponent, board.player};
}

/* Returns the number of a square's bit. */
static inline int32_t bits_place(int32_t size, int32_t column, int32_t row)
{
    return row * size + column;
}

/* Returns the bits from `first` up; at least a row's worth. */
static ALWAYS_INLINE uint64_t bits_from(Bits bits, int32_t first)
{
    const int32_t index = first >> 6;
    const uint64_t next = bits.word[int_min(index + 1, BOARD_WORDS - 1)];
    return bits.word[index] >> (first & 63) | next << 1 << (~first & 63);
}

static inline uint64_t bits_word(Bits bits, int32_t index)
{
    return bits.word[index];
}

static inline bool bits_has(const Bits *bits, int32_t square)
{
    return (bits->word[square >> 6] >> (square & 63) & 1) != 0;
}

static inline void bits_toggle(Bits *bits, int32_t square)
{
    bits->word[square >> 6] ^= UINT64_C(1) << (square & 63);
}

static inline bool bits_any(Bits bits)
{
    uint64_t any = 0;
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        any |= bits.word[i];
    }
    return any != 0;
}

static inline int32_t bits_count(Bits bits)
{
    int32_t count = 0;
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        count += word_count(bits.word[i]);
    }
    return count;
}

static inline Bits bits_and(Bits a, Bits b)
{
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        a.word[i] &= b.word[i];
    }
    return a;
}

static inline Bits bits_or(Bits a, Bits b)
{
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        a.word[i] |= b.word[i];
    }
    return a;
}

static inline Bits bits_xor(Bits a, Bits b)
{
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        a.word[i] ^= b.word[i];
    }
    return a;
}

static inline Bits bits_without(Bits a, Bits b)
{
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        a.word[i] &= ~b.word[i];
    }
    return a;
}

/* Moves every square `step` higher, from 1 to 63. */
static inline Bits bits_up(Bits bits, int32_t step)
{
    for (int32_t i = BOARD_WORDS - 1; i >= 0; i--) {
        bits.word[i] = bits.word[i] << step | (i > 0 ? bits.word[i - 1] >> (64 - step) : 0);
    }
    return bits;
}

static inline Bits bits_down(Bits bits, int32_t step)
{
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        const uint64_t carry = i + 1 < BOARD_WORDS ? bits.word[i + 1] << (64 - step) : 0;
        bits.word[i] = bits.word[i] >> step | carry;
    }
    return bits;
}

/* These two index no word by a variable, so that the words may stay in registers. */
static inline Bits bits_of(Square square)
{
    Bits bits;
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        bits.word[i] = (uint64_t)(square >> 6 == i) << (square & 63);
    }
    return bits;
}

/* Removes and returns the lowest square. Requires bits_any(). */
static inline Square bits_take(Bits *bits)
{
    UNROLLED
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        if (bits->word[i] != 0) {
            const Square square = (Square)(64 * i + word_lowest(bits->word[i]));
            bits->word[i] &= bits->word[i] - 1;
            return square;
        }
    }
    return SQUARE_NONE;
}

#endif
