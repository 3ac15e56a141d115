/* board_kernels.h - what the search needs of a board of several words, under any rules.
 *
 * The contracts are in standard/board_kernels.h.
 */
#ifndef OUTFLANK_BOARD_KERNELS_H
#define OUTFLANK_BOARD_KERNELS_H

#include "board/general/geometry.h"
#include "board/position.h"
#include "isa_wide.h"

static inline void geometry_prepare(Geometry *geometry, const Rules *rules)
{
    *geometry = geometry_make(rules);
}

static inline Square geometry_square_of(const Geometry *geometry, Square bit)
{
    (void)geometry;
    return bit;
}

static inline Board board_from_position(const Geometry *geometry, const Position *position)
{
    (void)geometry;
    Board board;
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        board.player.word[i] = position->discs[position->to_move].word[i];
        board.opponent.word[i] = position->discs[colour_opponent(position->to_move)].word[i];
    }
    return board;
}

static inline Bits board_moves(const Geometry *geometry, Board board)
{
    return bits_and(wide_reach(geometry, board), board_empties(geometry, board));
}

static inline Board board_after(const Geometry *geometry, Board board, Square square)
{
    const Bits flips = wide_flips(geometry, board, square);
    return (Board){bits_xor(board.opponent, flips),
                   bits_or(bits_or(board.player, flips), bits_of(square))};
}

/* Finding the stable discs would cost more here than it saves. */
static inline int32_t board_ceiling(const Geometry *geometry, Board board, int32_t empties,
                                    int32_t alpha)
{
    (void)board;
    (void)empties;
    (void)alpha;
    return geometry_squares(geometry);
}

#endif
