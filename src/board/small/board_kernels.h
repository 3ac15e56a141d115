/* board_kernels.h - what the search needs of a board of up to 8x8, under any rules.
 *
 * The contracts are in standard/board_kernels.h.
 */
#ifndef OUTFLANK_BOARD_KERNELS_H
#define OUTFLANK_BOARD_KERNELS_H

#include "board/general/geometry.h"
#include "board/position.h"
#include "board/standard/stability.h"
#include "isa_kernels.h"

static inline void geometry_prepare(Geometry *geometry, const Rules *rules)
{
    *geometry = geometry_make(rules);
    board_tables_prepare();
}

static inline Square geometry_square_of(const Geometry *geometry, Square bit)
{
    const int32_t size = geometry->rules.size;
    const int32_t from_a1 = bit - bits_place(size, 0, 0);
    return square_at(size, from_a1 % BOARD_SIZE_STANDARD, from_a1 / BOARD_SIZE_STANDARD);
}

static inline const Bits *geometry_flankable(const Geometry *geometry)
{
    return geometry->flankable[0];
}

static inline const Rays *geometry_rays(const Geometry *geometry, size_t bit)
{
    return &board_tables.rays[geometry->rules.captures][bit];
}

static inline Bits bits_from_set(int32_t size, const SquareSet *set)
{
    Bits bits = 0;
    for (int32_t row = 0; row < size; row++) {
        bits |= (set->word[0] >> row * size & (bits_of((size_t)size) - 1))
                << bits_place(size, 0, row);
    }
    return bits;
}

static inline Board board_from_position(const Geometry *geometry, const Position *position)
{
    const int32_t size = geometry->rules.size;
    return (Board){bits_from_set(size, &position->discs[position->to_move]),
                   bits_from_set(size, &position->discs[colour_opponent(position->to_move)])};
}

static inline Bits board_moves(const Geometry *geometry, Board board)
{
    return isa_moves(board, geometry_flankable(geometry));
}

static inline Board board_after(const Geometry *geometry, Board board, Square square)
{
    const Held flips = held_flips(held_from(board.player), held_from(board.opponent),
                                  geometry_rays(geometry, square));
    return board_flipped(board, square, held_bits(flips));
}

/* Stable discs count against the mover: the opponent's, or its own where the fewest win. */
static inline int32_t board_ceiling(const Geometry *geometry, Board board, int32_t empties,
                                    int32_t alpha)
{
    const int32_t squares = geometry_squares(geometry);
    const Bits discs = geometry_wants_discs(geometry) ? board.opponent : board.player;
    if (squares - 2 * (word_count(discs) - empties / 2) > alpha) {
        return squares;
    }
    const Bits empty = board_empties(geometry, board);
    const Bits *const flankable = geometry_flankable(geometry);
    const Bits safe[AXIS_COUNT] = {
        ~flankable[AXIS_ROW] | full_rows(empty),
        ~flankable[AXIS_COLUMN] | full_columns(empty),
        ~flankable[AXIS_ANTIDIAGONAL] | full_diagonals(empty, 7),
        ~flankable[AXIS_DIAGONAL] | full_diagonals(empty, 9),
    };
    return squares - 2 * word_count(stable_spread(0, discs, safe));
}

#endif
