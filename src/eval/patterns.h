/* patterns.h - the groups of squares that the 8x8 network looks at.
 *
 * A pattern is a shape in one of four rotations. Its squares, read as a number in base 3 (empty,
 * mover, opponent), pick a row of weights. The rotations of a shape share their rows.
 */
#ifndef OUTFLANK_EVAL_PATTERNS_H
#define OUTFLANK_EVAL_PATTERNS_H

#include <stdalign.h>
#include <stdint.h>

#include "base/compiler.h"

enum {
    SHAPE_COUNT = 12,
    ROTATION_COUNT = 4,
    PATTERN_COUNT = SHAPE_COUNT * ROTATION_COUNT, /* Number rotation * SHAPE_COUNT + shape. */
    PATTERN_ROWS = 59049 + 3 * 19683 + 6 * 6561 + 2187 + 729,
    NETWORK_WIDTH = 64, /* Weights in a row: one cache line. */
    WIDE_PATTERNS = 32,
    NARROW_PATTERNS = PATTERN_COUNT - WIDE_PATTERNS,
};

/* Where each pattern's row starts, counted in weights. */
typedef struct {
    alignas(CACHE_LINE_BYTES) uint32_t of[PATTERN_COUNT];
} RowOffsets;

typedef struct {
    /* What the mover's discs on one row of the board add to each pattern's number; the opponent's
     * add twice as much. Summing 16 entries is quicker than keeping the numbers up to date move by
     * move. The patterns are in two tables so that no entry straddles a cache line. */
    alignas(CACHE_LINE_BYTES) uint16_t wide[8][256][WIDE_PATTERNS];
    uint16_t narrow[8][256][NARROW_PATTERNS];
    uint32_t first_row[PATTERN_COUNT];
} PatternTables;

/* Read-only once patterns_prepare() has returned. */
extern HIDDEN PatternTables pattern_tables;

void patterns_prepare(void);

static ALWAYS_INLINE void patterns_read(uint64_t player, uint64_t opponent, RowOffsets *out)
{
    uint16_t codes[PATTERN_COUNT] = {0};
    UNROLLED
    for (int32_t i = 0; i < 16; i++) {
        const uint64_t discs = (i < 8 ? opponent : player) >> 8 * (i % 8) & 0xFF;
        const int32_t times = i == 8 ? 2 : 1;
        for (int32_t p = 0; p < WIDE_PATTERNS; p++) {
            codes[p] = (uint16_t)(times * codes[p] + pattern_tables.wide[i % 8][discs][p]);
        }
        for (int32_t p = 0; p < NARROW_PATTERNS; p++) {
            uint16_t *const code = &codes[WIDE_PATTERNS + p];
            *code = (uint16_t)(times * *code + pattern_tables.narrow[i % 8][discs][p]);
        }
    }
    for (int32_t p = 0; p < PATTERN_COUNT; p++) {
        out->of[p] = (pattern_tables.first_row[p] + codes[p]) * NETWORK_WIDTH;
    }
}

#endif
