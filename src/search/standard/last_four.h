/* last_four.h - unrolled search of the last four empties, for tail.c alone.
 *
 * Trying each empty square is cheaper here than generating moves. The squares travel in one word, a
 * byte each, in the order to try them.
 */
#ifndef OUTFLANK_SEARCH_STANDARD_LAST_FOUR_H
#define OUTFLANK_SEARCH_STANDARD_LAST_FOUR_H

#include "tail.h"

typedef uint32_t SquareList;

enum { MARGIN_NONE = -BOARD_SQUARES - 1 };

static ALWAYS_INLINE size_t list_at(SquareList list, int32_t index)
{
    return list >> 8 * index & 0xFF;
}

static ALWAYS_INLINE SquareList list_without(SquareList list, int32_t index)
{
    const uint32_t before = (UINT32_C(1) << 8 * index) - 1;
    return (list & before) | (list >> 8 & ~before);
}

static ALWAYS_INLINE Bits try_square(Board board, size_t square)
{
    return (board_tables.neighbours[square] & board.opponent) != 0 ? isa_flips(board, square) : 0;
}

/* The mover's discs alone describe the board, and no move need be made. */
static ALWAYS_INLINE int32_t solve_one(Bits own, size_t square)
{
    const int32_t lead = 2 * word_count(own) - (BOARD_SQUARES - 1);
    const int32_t won = isa_last_flips(own, square);
    if (won > 0) {
        return lead + 2 * won + 1;
    }
    const int32_t lost = isa_last_flips(~own, square);
    return lost > 0 || lead < 0 ? lead - 2 * lost - 1 : lead + 1;
}

static NEVER_INLINE int32_t solve_two(Tail *tail, Board board, SquareList list, int32_t alpha);
static inline int32_t solve_three(Tail *tail, Board board, SquareList list, int32_t alpha);

/* Returns the best of the mover's moves, or MARGIN_NONE. `count` is a constant at each call. */
static ALWAYS_INLINE int32_t try_squares(Tail *tail, Board board, SquareList list, int32_t count,
                                         int32_t alpha)
{
    int32_t best = MARGIN_NONE;
    UNROLLED
    for (int32_t i = 0; i < count; i++) {
        const Bits flips = try_square(board, list_at(list, i));
        if (flips != 0) {
            const Board child = board_flipped(board, list_at(list, i), flips);
            const SquareList rest = list_without(list, i);
            tail->nodes++;
            const int32_t reply = count == 2   ? solve_one(child.player, list_at(rest, 0))
                                  : count == 3 ? solve_two(tail, child, rest, -alpha - 1)
                                               : solve_three(tail, child, rest, -alpha - 1);
            best = int_max(best, -reply);
            if (best > alpha) {
                break;
            }
        }
    }
    return best;
}

/* Out of line, so that the common path needs few registers. */
static NEVER_INLINE int32_t solve_few_blocked(Tail *tail, Board board, SquareList list,
                                              int32_t count, int32_t alpha)
{
    const Board passed = board_passed(board);
    const int32_t reply = count == 2   ? try_squares(tail, passed, list, 2, -alpha - 1)
                          : count == 3 ? try_squares(tail, passed, list, 3, -alpha - 1)
                                       : try_squares(tail, passed, list, 4, -alpha - 1);
    return reply != MARGIN_NONE ? -reply : board_final_margin(NULL, board);
}

static ALWAYS_INLINE int32_t solve_few(Tail *tail, Board board, SquareList list, int32_t count,
                                       int32_t alpha)
{
    const int32_t best = try_squares(tail, board, list, count, alpha);
    return best != MARGIN_NONE ? best : solve_few_blocked(tail, board, list, count, alpha);
}

static NEVER_INLINE int32_t solve_two(Tail *tail, Board board, SquareList list, int32_t alpha)
{
    return solve_few(tail, board, list, 2, alpha);
}

static inline bool same_quadrant(size_t a, size_t b)
{
    return ((a ^ b) & 0x24) == 0;
}

/* A square alone in its quadrant goes first: the mover has the last word there. */
static inline int32_t solve_three(Tail *tail, Board board, SquareList list, int32_t alpha)
{
    const SquareList third_first = (list << 8 | list >> 16) & 0xFFFFFF;
    const SquareList second_first = list_without(list, 1) << 8 | (SquareList)list_at(list, 1);
    const SquareList sorted =
        same_quadrant(list_at(list, 0), list_at(list, 2)) ? second_first : list;
    return solve_few(tail, board,
                     same_quadrant(list_at(list, 0), list_at(list, 1)) ? third_first : sorted, 3,
                     alpha);
}

/* Returns those of `squares` that are `preferred`, or all of them if none is. */
static ALWAYS_INLINE Bits narrowed(Bits squares, Bits preferred)
{
    return (squares & preferred) != 0 ? squares & preferred : squares;
}

/* Squares with no empty neighbour go first, for the same reason. */
static inline int32_t solve_four(Tail *tail, Board board, int32_t alpha)
{
    Bits empty = board_empty_squares(board);
    const Bits lone = bits_lone(empty);
    SquareList list = 0;
    UNROLLED
    for (int32_t i = 0; i < 4; i++) {
        const Square square = (Square)word_lowest(narrowed(empty, lone));
        empty ^= bits_of(square);
        list |= (SquareList)square << 8 * i;
    }
    return solve_few(tail, board, list, 4, alpha);
}

#endif
