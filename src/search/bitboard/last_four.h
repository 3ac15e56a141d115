/* last_four.h - unrolled search of the last four empties, for endgame.c alone.
 *
 * Trying each empty square is cheaper here than generating moves. The squares travel in one word, a
 * byte each, in the order to try them.
 */
#ifndef OUTFLANK_SEARCH_BITBOARD_LAST_FOUR_H
#define OUTFLANK_SEARCH_BITBOARD_LAST_FOUR_H

#include "endgame.h"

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

/* Returns the final margin with one empty `square`. The mover's discs alone describe the board, and
 * the flips need only be counted. */
static ALWAYS_INLINE int32_t last_lead(const Geometry *geometry, Held own, size_t square)
{
    const Rays *const rays = geometry_rays(geometry, square);
    const int32_t lead = 2 * word_count(held_bits(own)) - (geometry_squares(geometry) - 1);
    const int32_t won = held_last_flips(own, square, rays);
    if (won > 0) {
        return lead + 2 * won + 1;
    }
    const int32_t lost =
        geometry_allows_passes(geometry)
            ? held_last_flips(own ^ held_from(geometry_all(geometry)), square, rays)
            : 0;
    if (lost == 0 && geometry_margin_step(geometry) == 1) {
        return lead; /* The empty square counts for nobody. */
    }
    return lost > 0 || lead < 0 ? lead - 2 * lost - 1 : lead + 1;
}

static ALWAYS_INLINE int32_t solve_one(const Geometry *geometry, Held own, size_t square)
{
    const int32_t lead = last_lead(geometry, own, square);
    return geometry_wants_discs(geometry) ? lead : -lead;
}

static ALWAYS_INLINE Held flips_at(const Endgame *endgame, Held own, Held other, size_t square)
{
    return held_flips(own, other, geometry_rays(endgame_geometry(endgame), square));
}

/* Returns the best of the mover's moves, or MARGIN_NONE. */
static ALWAYS_INLINE int32_t try_two(Endgame *endgame, Held own, Held other, SquareList list,
                                     int32_t alpha)
{
    int32_t best = MARGIN_NONE;
    UNROLLED
    for (int32_t i = 0; i < 2; i++) {
        const Held flips = flips_at(endgame, own, other, list_at(list, i));
        if (held_any(flips)) {
            endgame->nodes++;
            best = int_max(
                best, -solve_one(endgame_geometry(endgame), other ^ flips, list_at(list, 1 - i)));
            if (best > alpha) {
                break;
            }
        }
    }
    return best;
}

/* Out of line, so that the common path needs few registers. */
static int32_t solve_few_blocked(Endgame *endgame, Held own, Held other, SquareList list,
                                 int32_t count, int32_t alpha);
static int32_t solve_three(Endgame *endgame, Held own, Held other, SquareList list, int32_t alpha);

static ALWAYS_INLINE int32_t solve_two(Endgame *endgame, Held own, Held other, SquareList list,
                                       int32_t alpha)
{
    const int32_t best = try_two(endgame, own, other, list, alpha);
    return best != MARGIN_NONE ? best : solve_few_blocked(endgame, own, other, list, 2, alpha);
}

/* As try_two(), for a constant `count` of 3 or 4. */
static ALWAYS_INLINE int32_t try_few(Endgame *endgame, Held own, Held other, SquareList list,
                                     int32_t count, int32_t alpha)
{
    int32_t best = MARGIN_NONE;
    UNROLLED
    for (int32_t i = 0; i < count; i++) {
        const Held flips = flips_at(endgame, own, other, list_at(list, i));
        if (held_any(flips)) {
            const Held ours = own ^ flips ^ held_from(board_tables.squares[list_at(list, i)]);
            const SquareList rest = list_without(list, i);
            endgame->nodes++;
            best = int_max(
                best, count == 3 ? -solve_two(endgame, other ^ flips, ours, rest, -alpha - 1)
                                 : -solve_three(endgame, other ^ flips, ours, rest, -alpha - 1));
            if (best > alpha) {
                break;
            }
        }
    }
    return best;
}

static NEVER_INLINE int32_t solve_few_blocked(Endgame *endgame, Held own, Held other,
                                              SquareList list, int32_t count, int32_t alpha)
{
    const Geometry *const geometry = endgame_geometry(endgame);
    const int32_t reply = !geometry_allows_passes(geometry) ? MARGIN_NONE
                          : count == 2 ? try_two(endgame, other, own, list, -alpha - 1)
                          : count == 3 ? try_few(endgame, other, own, list, 3, -alpha - 1)
                                       : try_few(endgame, other, own, list, 4, -alpha - 1);
    return reply != MARGIN_NONE
               ? -reply
               : board_final_margin(geometry, (Board){held_bits(own), held_bits(other)});
}

static ALWAYS_INLINE int32_t solve_few(Endgame *endgame, Held own, Held other, SquareList list,
                                       int32_t count, int32_t alpha)
{
    const int32_t best = try_few(endgame, own, other, list, count, alpha);
    return best != MARGIN_NONE ? best : solve_few_blocked(endgame, own, other, list, count, alpha);
}

static inline bool same_quadrant(size_t a, size_t b)
{
    return ((a ^ b) & 0x24) == 0;
}

/* A square alone in its quadrant goes first: the mover gets the last move there (parity). */
static NEVER_INLINE int32_t solve_three(Endgame *endgame, Held own, Held other, SquareList list,
                                        int32_t alpha)
{
    const SquareList third_first = (list << 8 | list >> 16) & 0xFFFFFF;
    const SquareList second_first = list_without(list, 1) << 8 | (SquareList)list_at(list, 1);
    const SquareList sorted =
        same_quadrant(list_at(list, 0), list_at(list, 2)) ? second_first : list;
    return solve_few(endgame, own, other,
                     same_quadrant(list_at(list, 0), list_at(list, 1)) ? third_first : sorted, 3,
                     alpha);
}

/* Returns those of `squares` that are `preferred`, or all of them if none is. */
static ALWAYS_INLINE Bits narrowed(Bits squares, Bits preferred)
{
    return (squares & preferred) != 0 ? squares & preferred : squares;
}

/* Squares with no empty neighbour go first, for the same reason. */
static inline int32_t solve_four(Endgame *endgame, Board board, int32_t alpha)
{
    Bits empty = board_empties(endgame_geometry(endgame), board);
    const Bits lone = bits_lone(empty);
    SquareList list = 0;
    UNROLLED
    for (int32_t i = 0; i < 4; i++) {
        const Square square = (Square)word_lowest(narrowed(empty, lone));
        empty ^= bits_of(square);
        list |= (SquareList)square << 8 * i;
    }
    return solve_few(endgame, held_from(board.player), held_from(board.opponent), list, 4, alpha);
}

#endif
