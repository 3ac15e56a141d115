/* integer.h - small operations on integers and on the bits of a word. */
#ifndef OUTFLANK_BASE_INTEGER_H
#define OUTFLANK_BASE_INTEGER_H

#include <stdint.h>

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_min(int_max(value, low), high);
}

/* Returns the number of set bits. */
static inline int32_t word_count(uint64_t word)
{
#if defined(__POPCNT__) || defined(__aarch64__)
    return __builtin_popcountll(word);
#else
    word -= (word >> 1) & 0x5555555555555555;
    word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
    word = (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F;
    return (int32_t)((word * 0x0101010101010101) >> 56);
#endif
}

/* Returns the index of the lowest set bit. Requires word != 0. */
static inline int32_t word_lowest(uint64_t word)
{
#if defined(__GNUC__)
    return __builtin_ctzll(word);
#else
    return word_count(~word & (word - 1));
#endif
}

/* Returns the index of the highest set bit. Requires word != 0. */
static inline int32_t word_highest(uint64_t word)
{
#if defined(__GNUC__)
    return 63 - __builtin_clzll(word);
#else
    for (int32_t shift = 1; shift < 64; shift *= 2) {
        word |= word >> shift;
    }
    return word_count(word) - 1;
#endif
}

/* Reverses the bytes, which are the rows of a board. Compilers make one instruction of this. */
static inline uint64_t word_upside_down(uint64_t word)
{
    word = word << 32 | word >> 32;
    word = (word & 0x0000FFFF0000FFFF) << 16 | (word & 0xFFFF0000FFFF0000) >> 16;
    return (word & 0x00FF00FF00FF00FF) << 8 | (word & 0xFF00FF00FF00FF00) >> 8;
}

#endif
