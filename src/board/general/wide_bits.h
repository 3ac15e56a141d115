/* wide_bits.h - a bitboard of VARIANT_WORDS words. Bit n stands for square n. */
#ifndef OUTFLANK_BOARD_GENERAL_WIDE_BITS_H
#define OUTFLANK_BOARD_GENERAL_WIDE_BITS_H

#include "board/square.h"

enum { BOARD_WORDS = VARIANT_WORDS };

typedef struct {
    uint64_t word[BOARD_WORDS];
} Bits;

static inline uint64_t bits_word(Bits bits, int32_t index)
{
    return bits.word[index];
}

static inline bool bits_has(const Bits *bits, int32_t square)
{
    return (bits->word[BOARD_WORDS > 1 ? square >> 6 : 0] >> (square & 63) & 1) != 0;
}

static inline void bits_toggle(Bits *bits, int32_t square)
{
    bits->word[BOARD_WORDS > 1 ? square >> 6 : 0] ^= UINT64_C(1) << (square & 63);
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

/* Removes and returns the lowest square. Requires bits_any(). */
static inline Square bits_take(Bits *bits)
{
    int32_t i = 0;
    while (i + 1 < BOARD_WORDS && bits->word[i] == 0) {
        i++;
    }
    const Square square = (Square)(64 * i + word_lowest(bits->word[i]));
    bits->word[i] &= bits->word[i] - 1;
    return square;
}

#endif
