/* board_kernels.h - what the search needs of a board, for standard rules on 8x8.
 *
 * Those of small/ and wide/ offer the same names for every other game. Margins are in discs, for
 * the side to move.
 */
#ifndef OUTFLANK_BOARD_KERNELS_H
#define OUTFLANK_BOARD_KERNELS_H

#include <stdbool.h>

#include "board/position.h"
#include "board/standard/bitboard.h"
#include "board/standard/stability.h"
#include "isa_kernels.h"

enum { BOARD_WORDS = 1, BOARD_SQUARES = 64 };

/* The size and rules are constants here, so there is nothing to hold. */
typedef struct {
    char unused;
} Geometry;

static inline void geometry_prepare(Geometry *geometry, const Rules *rules)
{
    (void)rules;
    *geometry = (Geometry){0};
    board_tables_prepare();
}

static inline int32_t geometry_squares(const Geometry *geometry)
{
    (void)geometry;
    return BOARD_SQUARES;
}

/* Returns the square that a bit stands for. The search knows a move by its bit. */
static inline Square geometry_square_of(const Geometry *geometry, Square bit)
{
    (void)geometry;
    return bit;
}

static inline Bits geometry_all(const Geometry *geometry)
{
    (void)geometry;
    return UINT64_MAX;
}

/* As rules_margin_step(). */
static inline int32_t geometry_margin_step(const Geometry *geometry)
{
    (void)geometry;
    return 2;
}

/* As BITS_FLANKABLE. */
static inline const Bits *geometry_flankable(const Geometry *geometry)
{
    (void)geometry;
    return BITS_FLANKABLE;
}

static inline const Rays *geometry_rays(const Geometry *geometry, size_t bit)
{
    (void)geometry;
    return &board_tables.rays[CAPTURES_ALL][bit];
}

static inline bool geometry_allows_passes(const Geometry *geometry)
{
    (void)geometry;
    return true;
}

/* Returns whether a side that loses all its discs has lost. */
static inline bool geometry_wants_discs(const Geometry *geometry)
{
    (void)geometry;
    return true;
}

/* Returns the squares that a player most wants: here, the corners. */
static inline Bits geometry_prizes(const Geometry *geometry)
{
    (void)geometry;
    return BITS_CORNERS;
}

static inline Board board_from_position(const Geometry *geometry, const Position *position)
{
    (void)geometry;
    return (Board){position->discs[position->to_move].word[0],
                   position->discs[colour_opponent(position->to_move)].word[0]};
}

static inline Bits board_empty_squares(Board board)
{
    return ~(board.player | board.opponent);
}

static inline Bits board_empties(const Geometry *geometry, Board board)
{
    (void)geometry;
    return board_empty_squares(board);
}

static inline Bits board_moves(const Geometry *geometry, Board board)
{
    return isa_moves(board, geometry_flankable(geometry));
}

/* Returns the discs turned from the empty `square`; none if the move is illegal. */
static ALWAYS_INLINE Bits board_flips(Board board, size_t square)
{
    return held_bits(held_flips(held_from(board.player), held_from(board.opponent),
                                geometry_rays(NULL, square)));
}

/* Returns the board after a legal move, as the opponent sees it. */
static inline Board board_after(const Geometry *geometry, Board board, Square square)
{
    (void)geometry;
    return board_flipped(board, square, board_flips(board, square));
}

/* Returns how many empty squares lie beside the opponent's discs, where the mover may later play.
 */
static inline int32_t board_potential_mobility(const Geometry *geometry, Board board)
{
    (void)geometry;
    return word_count(bits_surroundings(board.opponent) & board_empty_squares(board));
}

static inline int32_t board_final_margin(const Geometry *geometry, Board board)
{
    (void)geometry;
    const int32_t own = word_count(board.player);
    const int32_t other = word_count(board.opponent);
    if (own == other) {
        return 0;
    }
    return own > other ? BOARD_SQUARES - 2 * other : 2 * own - BOARD_SQUARES;
}

/* For the stability cutoff: returns an upper bound on the final margin. It looks for the opponent's
 * stable discs only when they stand a fair chance of bringing that down to `alpha`. */
static inline int32_t board_ceiling(const Geometry *geometry, Board board, int32_t empties,
                                    int32_t alpha)
{
    (void)geometry;
    const int32_t loose_discs = empties < 8 ? empties : 8;
    if (BOARD_SQUARES - 2 * (word_count(board.opponent) - loose_discs) > alpha ||
        alpha < 2 * int_min(empties, 24) - 4) {
        return BOARD_SQUARES;
    }
    return BOARD_SQUARES - 2 * word_count(stable_discs(board.opponent, board.player));
}

#endif
