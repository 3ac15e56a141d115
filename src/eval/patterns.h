/* patterns.h - finds the rows of weights that a board picks.
 *
 * A pattern is a shape in one of four rotations. The rotations of a shape share their rows.
 */
#ifndef OUTFLANK_EVAL_PATTERNS_H
#define OUTFLANK_EVAL_PATTERNS_H

#include <stdalign.h>
#include <stdint.h>

#include "base/compiler.h"
#include "eval/shapes.h"

enum {
    ROTATION_COUNT = 4,
    PATTERN_COUNT = SHAPE_COUNT * ROTATION_COUNT, /* Number shape * ROTATION_COUNT + rotation. */
    NETWORK_WIDTH = 64,                           /* Weights in a row: one cache line. */
    LAST_PATTERNS = MOVE_SHAPES_MAX * ROTATION_COUNT, /* A vector that holds all those in base 6. */
};

/* Up to 64 squares of a View; see view.h. */
typedef struct {
    uint64_t player;
    uint64_t opponent;
    uint64_t moves;   /* The player's. */
    uint64_t replies; /* Those that the opponent would have. */
} ViewHalf;

/* Where each pattern's row starts, counted in weights. */
typedef struct {
    alignas(CACHE_LINE_BYTES) uint32_t of[PATTERN_COUNT];
} RowOffsets;

/* Two digits of every pattern, for processors that can pick any bytes out of a vector. */
typedef struct {
    alignas(CACHE_LINE_BYTES) uint8_t squares[PATTERN_COUNT][2]; /* Plus 64 in base 6. */
    uint8_t weights[PATTERN_COUNT][2];                           /* 1 and the base, or 0. */
    uint16_t places[PATTERN_COUNT];                              /* Of the lower digit. */
} DigitPairs;

/* Reading each board afresh is quicker than keeping the numbers up to date move by move. */
typedef struct {
    /* What digits of 1, on the squares of one byte of a ViewHalf, add to each pattern's number. */
    alignas(CACHE_LINE_BYTES) uint16_t of_discs[8][256][PATTERN_COUNT];
    uint16_t of_moves[8][256][LAST_PATTERNS]; /* The same, in base 6 alone. */
    DigitPairs pairs[SHAPE_SQUARES_MAX / 2];
    uint32_t first_row[PATTERN_COUNT];
} PatternTables;

/* By network, and then those for the lower half of 10x10. A network's are read-only once
 * patterns_prepare() has returned for it. */
extern HIDDEN PatternTables pattern_tables[NETWORK_COUNT + 1];

void patterns_prepare(NetworkName name);

/* A disc counts as a move for both sides, which makes its digit 4 or 5. */
static ALWAYS_INLINE void patterns_read(const PatternTables *tables, ViewHalf half, RowOffsets *out)
{
    const uint64_t discs = half.player | half.opponent;
    uint16_t codes[PATTERN_COUNT] = {0};
    uint16_t *const last = &codes[PATTERN_COUNT - LAST_PATTERNS];
    for (int32_t row = 0; row < 8; row++) {
        const uint16_t *ones = tables->of_discs[row][half.player >> 8 * row & 0xFF];
        const uint16_t *twos = tables->of_discs[row][half.opponent >> 8 * row & 0xFF];
        for (int32_t p = 0; p < PATTERN_COUNT; p++) {
            codes[p] = (uint16_t)(codes[p] + ones[p] + 2 * twos[p]);
        }
        ones = tables->of_moves[row][(half.moves | discs) >> 8 * row & 0xFF];
        twos = tables->of_moves[row][(half.replies | discs) >> 8 * row & 0xFF];
        for (int32_t p = 0; p < LAST_PATTERNS; p++) {
            last[p] = (uint16_t)(last[p] + ones[p] + 2 * twos[p]);
        }
    }
    for (int32_t p = 0; p < PATTERN_COUNT; p++) {
        out->of[p] = (tables->first_row[p] + codes[p]) * NETWORK_WIDTH;
    }
}

#endif
