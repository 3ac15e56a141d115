/* patterns.h - the groups of squares that the 8x8 network looks at.
 *
 * A pattern is a shape in one of four rotations. Its squares are the digits of a number, which
 * picks a row of weights. The rotations of a shape share their rows.
 *
 * Most shapes count in base 3: empty, the mover's, the opponent's. The last few count in base 6,
 * and so know who may play where: nobody, the mover, the opponent, both, and then the two discs.
 */
#ifndef OUTFLANK_EVAL_PATTERNS_H
#define OUTFLANK_EVAL_PATTERNS_H

#include <stdalign.h>
#include <stdint.h>

#include "base/compiler.h"

enum {
    SHAPE_COUNT = 16,
    MOVE_SHAPE_COUNT = 3, /* Those in base 6. */
    SHAPE_SQUARES_MAX = 10,
    ROTATION_COUNT = 4,
    PATTERN_COUNT = SHAPE_COUNT * ROTATION_COUNT, /* Number shape * ROTATION_COUNT + rotation. */
    PATTERN_ROWS = 2 * 59049 + 3 * 19683 + 6 * 6561 + 2187 + 729 + MOVE_SHAPE_COUNT * 46656,
    NETWORK_WIDTH = 64, /* Weights in a row: one cache line. */
    LAST_PATTERNS = 16, /* A vector that holds all those in base 6. */
};

/* A board as the patterns see it. */
typedef struct {
    uint64_t player;
    uint64_t opponent;
    uint64_t moves;   /* The player's. */
    uint64_t replies; /* Those that the opponent would have. */
} View;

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
    /* What digits of 1, on these squares of one row of the board, add to each pattern's number. */
    alignas(CACHE_LINE_BYTES) uint16_t of_discs[8][256][PATTERN_COUNT];
    uint16_t of_moves[8][256][LAST_PATTERNS]; /* The same, in base 6 alone. */
    DigitPairs pairs[SHAPE_SQUARES_MAX / 2];
    uint32_t first_row[PATTERN_COUNT];
} PatternTables;

/* Read-only once patterns_prepare() has returned. */
extern HIDDEN PatternTables pattern_tables;

void patterns_prepare(void);

static inline uint32_t patterns_base(int32_t shape)
{
    return shape < SHAPE_COUNT - MOVE_SHAPE_COUNT ? 3 : 6;
}

/* A disc counts as a move for both sides, which makes its digit 4 or 5. */
static ALWAYS_INLINE void patterns_read(View view, RowOffsets *out)
{
    const uint64_t discs = view.player | view.opponent;
    uint16_t codes[PATTERN_COUNT] = {0};
    uint16_t *const last = &codes[PATTERN_COUNT - LAST_PATTERNS];
    for (int32_t row = 0; row < 8; row++) {
        const uint16_t *ones = pattern_tables.of_discs[row][view.player >> 8 * row & 0xFF];
        const uint16_t *twos = pattern_tables.of_discs[row][view.opponent >> 8 * row & 0xFF];
        for (int32_t p = 0; p < PATTERN_COUNT; p++) {
            codes[p] = (uint16_t)(codes[p] + ones[p] + 2 * twos[p]);
        }
        ones = pattern_tables.of_moves[row][(view.moves | discs) >> 8 * row & 0xFF];
        twos = pattern_tables.of_moves[row][(view.replies | discs) >> 8 * row & 0xFF];
        for (int32_t p = 0; p < LAST_PATTERNS; p++) {
            last[p] = (uint16_t)(last[p] + ones[p] + 2 * twos[p]);
        }
    }
    for (int32_t p = 0; p < PATTERN_COUNT; p++) {
        out->of[p] = (pattern_tables.first_row[p] + codes[p]) * NETWORK_WIDTH;
    }
}

#endif
