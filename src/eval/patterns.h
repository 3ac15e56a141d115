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
    SHAPE_COUNT = 10,
    ROTATION_COUNT = 4,
    PATTERN_COUNT = SHAPE_COUNT * ROTATION_COUNT,
    PATTERN_SLOTS = (PATTERN_COUNT + 15) / 16 * 16, /* Whole vectors. */
    PATTERN_ROWS = 59049 + 2 * 19683 + 5 * 6561 + 2187 + 19683,
};

/* Pattern number rotation * SHAPE_COUNT + shape. */
typedef struct {
    alignas(32) uint16_t of[PATTERN_SLOTS];
} PatternCodes;

typedef struct {
    /* What the mover's discs on one row of the board add to each code; the opponent's add twice as
     * much. Summing 16 entries is quicker than keeping codes up to date move by move. */
    alignas(CACHE_LINE_BYTES) PatternCodes by_row[8][256];
    uint32_t first_row[SHAPE_COUNT + 1];
} PatternTables;

/* Read-only once patterns_prepare() has returned. */
extern HIDDEN PatternTables pattern_tables;

void patterns_prepare(void);

static ALWAYS_INLINE PatternCodes patterns_read(uint64_t player, uint64_t opponent)
{
    PatternCodes codes;
    for (int32_t slot = 0; slot < PATTERN_SLOTS; slot++) {
        uint16_t own = 0;
        uint16_t other = 0;
        UNROLLED
        for (int32_t row = 0; row < 8; row++) {
            own += pattern_tables.by_row[row][player >> 8 * row & 0xFF].of[slot];
            other += pattern_tables.by_row[row][opponent >> 8 * row & 0xFF].of[slot];
        }
        codes.of[slot] = (uint16_t)(own + 2 * other);
    }
    return codes;
}

static inline uint32_t patterns_row(const PatternCodes *codes, int32_t rotation, int32_t shape)
{
    return pattern_tables.first_row[shape] + codes->of[rotation * SHAPE_COUNT + shape];
}

#endif
