#include "board/standard/tables.h"

#include "base/integer.h"
#include "platform/once.h"

BoardTables board_tables;

static uint64_t trace_ray(int32_t square, int32_t across, int32_t down)
{
    uint64_t ray = 0;
    int32_t column = square % 8 + across;
    int32_t row = square / 8 + down;
    for (; column >= 0 && column < 8 && row >= 0 && row < 8; column += across, row += down) {
        ray |= UINT64_C(1) << (row * 8 + column);
    }
    return ray;
}

static void fill_square(int32_t square)
{
    static const int32_t ACROSS[AXIS_COUNT] = {1, 0, -1, 1};
    static const int32_t DOWN[AXIS_COUNT] = {0, 1, 1, 1};
    board_tables.squares[square] = UINT64_C(1) << square;
    for (int32_t stencil = 0; stencil < STENCIL_COUNT; stencil++) {
        board_tables.placed[square][stencil] = STENCILS[stencil] << square;
    }
    Rays *const rays = &board_tables.rays[CAPTURES_ALL][square];
    for (int32_t axis = 0; axis < AXIS_COUNT; axis++) {
        rays->up[axis] = trace_ray(square, ACROSS[axis], DOWN[axis]);
        rays->down[axis] = trace_ray(square, -ACROSS[axis], -DOWN[axis]);
        if (axis == AXIS_COLUMN) {
            board_tables.rays[CAPTURES_ORTHOGONAL][square] = *rays;
        }
    }
}

/* Returns the discs that `own` turns from the square `move` of a line of eight. */
static uint32_t flips_on_line(uint32_t own, uint32_t other, uint32_t move)
{
    uint32_t higher = 0;
    uint32_t lower = 0;
    uint32_t up = move << 1;
    uint32_t down = move >> 1;
    for (; (up & other) != 0; up <<= 1) {
        higher |= up;
    }
    for (; (down & other) != 0; down >>= 1) {
        lower |= down;
    }
    return ((up & own) != 0 ? higher : 0) | ((down & own) != 0 ? lower : 0);
}

/* Either side may come to play on any empty square of an edge, legally by another axis. A disc is
 * stable if it survives every such move and is stable afterwards. */
static uint8_t stable_on_edge(uint32_t own, uint32_t other)
{
    uint32_t stable = own;
    for (uint32_t move = 1; move < 256; move <<= 1) {
        if (((own | other) & move) == 0) {
            const uint32_t won = flips_on_line(own, other, move);
            const uint32_t lost = flips_on_line(other, own, move);
            stable &= board_tables.edge_stable[own | won | move][other ^ won];
            stable &= board_tables.edge_stable[own ^ lost][other | lost | move];
        }
    }
    return (uint8_t)stable;
}

static void fill_tables(void)
{
    for (int32_t square = 0; square < 64; square++) {
        fill_square(square);
    }
    for (uint32_t place = 0; place < 8; place++) {
        for (uint32_t own = 0; own < 256; own++) {
            const uint32_t flips = flips_on_line(own, ~own & 0xFF, 1U << place);
            board_tables.line_flips[place][own] = (uint8_t)word_count(flips);
        }
    }
    /* Fuller edges first, since each entry rests on those with one more disc. */
    for (uint32_t taken = 255; taken > 0; taken--) {
        for (uint32_t own = taken; own != 0; own = (own - 1) & taken) {
            board_tables.edge_stable[own][taken ^ own] = stable_on_edge(own, taken ^ own);
        }
    }
}

void board_tables_prepare(void)
{
    static Once once = ONCE_INIT;
    once_run(&once, fill_tables);
}
