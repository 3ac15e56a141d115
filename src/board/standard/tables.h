/* tables.h - computed tables for the 8x8 kernels. */
#ifndef OUTFLANK_BOARD_STANDARD_TABLES_H
#define OUTFLANK_BOARD_STANDARD_TABLES_H

#include <stdalign.h>
#include <stdint.h>

#include "base/compiler.h"
#include "board/square.h"

/* The squares seen from a square along each axis, towards higher and towards lower bits. */
typedef struct {
    alignas(CACHE_LINE_BYTES) uint64_t up[AXIS_COUNT];
    uint64_t down[AXIS_COUNT];
} Rays;

/* Shapes for a1, which lanes_place() moves to other squares: the square itself, and the rays that
 * lead upwards from it. A diagonal one wraps round the side of the board. */
typedef enum {
    STENCIL_SQUARE,
    STENCIL_COLUMN,
    STENCIL_ANTIDIAGONAL,
    STENCIL_DIAGONAL,
    STENCIL_COUNT
} Stencil;

static const uint64_t STENCILS[STENCIL_COUNT] = {1, 0x0101010101010100, 0x0002040810204080,
                                                 0x8040201008040200};

typedef struct {
    Rays rays[RULE_VALUE_COUNT][64];     /* By the Captures. */
    uint64_t squares[64];                /* A vector loads a bit more cheaply than it shifts one. */
    uint64_t placed[128][STENCIL_COUNT]; /* For vectors that cannot shift each lane its own way. */
    uint8_t line_flips[8][256];    /* By the move's place and the mover's discs, on a full line. */
    uint8_t edge_stable[256][256]; /* By each side's discs: those of the first that never turn. */
} BoardTables;

/* Read-only once board_tables_prepare() has returned. */
extern HIDDEN BoardTables board_tables;

void board_tables_prepare(void);

#endif
