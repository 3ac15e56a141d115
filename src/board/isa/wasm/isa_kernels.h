/* isa_kernels.h - the 8x8 kernels for WebAssembly's 128-bit vectors. The contracts are in
 * ../portable/isa_kernels.h.
 *
 * Both lanes of a vector must shift by the same amount. So a single board has its upside-down image
 * in the second lane, and one shift then goes both up and down the board.
 */
#ifndef OUTFLANK_BOARD_ISA_KERNELS_H
#define OUTFLANK_BOARD_ISA_KERNELS_H

#include <stdbool.h>
#include <wasm_simd128.h>

#include "board/isa/scalar.h"

typedef v128_t Lanes;
enum { LANE_COUNT = 2 };

static inline Lanes lanes_all(uint64_t value)
{
    return wasm_u64x2_splat(value);
}

static inline Lanes lanes_load(const uint64_t *from)
{
    return wasm_v128_load(from);
}

static inline void lanes_store(uint64_t *to, Lanes lanes)
{
    wasm_v128_store(to, lanes);
}

static inline Lanes lanes_add(Lanes a, Lanes b)
{
    return wasm_i64x2_add(a, b);
}

static inline Lanes lanes_subtract(Lanes a, Lanes b)
{
    return wasm_i64x2_sub(a, b);
}

static inline Lanes lanes_up(Lanes lanes, int32_t bits)
{
    return wasm_i64x2_shl(lanes, (uint32_t)bits);
}

static inline Lanes lanes_down(Lanes lanes, int32_t bits)
{
    return wasm_u64x2_shr(lanes, (uint32_t)bits);
}

/* Opaque, because Clang would turn masking with it into a select, which takes three steps. */
static inline Lanes lanes_apart(Lanes a, Lanes b)
{
    Lanes mask = wasm_i64x2_eq(a & b, lanes_all(0));
    OPAQUE(mask);
    return mask;
}

static inline Lanes lanes_unless_meeting(Lanes a, Lanes b, Lanes value)
{
    return value & lanes_apart(a, b);
}

static inline Lanes lanes_if_meeting(Lanes a, Lanes b, Lanes value)
{
    return wasm_v128_andnot(value, lanes_apart(a, b));
}

static inline Lanes lanes_if_above(Lanes a, Lanes b, Lanes above, Lanes otherwise)
{
    return wasm_v128_bitselect(above, otherwise, wasm_i64x2_gt(a, b));
}

static inline bool lanes_any(Lanes lanes)
{
    return wasm_v128_any_true(lanes);
}

/* Counting and scanning are quicker in ordinary registers, which have an instruction for each. */
static inline Lanes lanes_count(Lanes lanes)
{
    return wasm_i64x2_make(word_count(wasm_u64x2_extract_lane(lanes, 0)),
                           word_count(wasm_u64x2_extract_lane(lanes, 1)));
}

static inline int64_t lowest_or_64(Bits bits)
{
    return bits != 0 ? word_lowest(bits) : 64;
}

static inline Lanes lanes_lowest(Lanes lanes)
{
    return wasm_i64x2_make(lowest_or_64(wasm_u64x2_extract_lane(lanes, 0)),
                           lowest_or_64(wasm_u64x2_extract_lane(lanes, 1)));
}

static inline Lanes lanes_deal(Bits bits)
{
    return wasm_i64x2_make(lowest_or_64(bits), lowest_or_64(bits & (bits - 1)));
}

static inline Bits lanes_undealt(Bits bits)
{
    bits &= bits - 1;
    return bits & (bits - 1);
}

static inline Lanes lanes_numbered(void)
{
    return wasm_i64x2_const(0, 1);
}

static inline Lanes lanes_place(Stencil stencil, Lanes squares)
{
    return wasm_u64x2_make(board_tables.placed[wasm_u32x4_extract_lane(squares, 0)][stencil],
                           board_tables.placed[wasm_u32x4_extract_lane(squares, 2)][stencil]);
}

static inline Lanes lanes_invert_rows(Lanes lanes)
{
    return wasm_i8x16_shuffle(lanes, lanes, 7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8);
}

static inline Lanes lanes_times(Lanes small, int32_t factor)
{
    return wasm_i16x8_mul(small, wasm_i16x8_splat((int16_t)factor));
}

static inline void lanes_store_keys(uint16_t *to, Lanes merits)
{
    wasm_v128_store16_lane(to, ~merits, 0);
    wasm_v128_store16_lane(to + 1, ~merits, 4);
}

/* Turns the second lane upside down. */
static ALWAYS_INLINE Lanes images_turn(Lanes lanes)
{
    return wasm_i8x16_shuffle(lanes, lanes, 0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8);
}

static ALWAYS_INLINE Lanes images_of(Bits bits)
{
    return images_turn(lanes_all(bits));
}

static ALWAYS_INLINE Bits lanes_union(Lanes lanes)
{
    return wasm_u64x2_extract_lane(lanes, 0) | wasm_u64x2_extract_lane(lanes, 1);
}

/* As scalar_reach(), upwards only. */
static ALWAYS_INLINE Lanes images_reach(Lanes player, Lanes prey, int32_t step)
{
    const Lanes pairs = prey & lanes_up(prey, step);
    Lanes runs = prey & lanes_up(player, step);
    runs |= prey & lanes_up(runs, step);
    runs |= pairs & lanes_up(runs, 2 * step);
    runs |= pairs & lanes_up(runs, 2 * step);
    return lanes_up(runs, step);
}

/* The rows go through the ordinary registers meanwhile. Both diagonals have the same mask. */
static inline Bits isa_moves(Board board, const Bits flankable[AXIS_COUNT])
{
    const Lanes player = images_of(board.player);
    const Lanes upright = images_of(board.opponent & flankable[AXIS_COLUMN]);
    const Lanes slanting = images_of(board.opponent & flankable[AXIS_DIAGONAL]);
    const Lanes reach = images_reach(player, upright, 8) | images_reach(player, slanting, 7) |
                        images_reach(player, slanting, 9);
    return (lanes_union(images_turn(reach)) |
            scalar_reach(board.player, board.opponent & flankable[AXIS_ROW], 1)) &
           ~(board.player | board.opponent);
}

typedef Bits Held;

static inline Held held_from(Bits bits)
{
    return bits;
}

static inline Bits held_bits(Held held)
{
    return held;
}

static inline bool held_any(Held held)
{
    return held != 0;
}

/* Returns the runs that the mover closes along two rays that lead upwards. Subtracting one marks
 * the squares as far as the first that is not the opponent's. */
static ALWAYS_INLINE Lanes rays_flanked(Lanes rays, Lanes player, Lanes opponent)
{
    const Lanes stops = wasm_v128_andnot(rays, opponent);
    const Lanes reach = rays & (stops ^ lanes_add(stops, lanes_all(UINT64_MAX)));
    return lanes_if_meeting(reach, player, reach & opponent);
}

/* A borrow goes only upwards, so the diagonals that lead down are done upside down. The last two
 * rays go through the ordinary registers meanwhile. */
static ALWAYS_INLINE Held held_flips(Held player, Held opponent, const Rays *rays)
{
    const Lanes players = lanes_all(player);
    const Lanes opponents = lanes_all(opponent);
    const Lanes up = rays_flanked(lanes_load(&rays->up[AXIS_ROW]), players, opponents) |
                     rays_flanked(lanes_load(&rays->up[AXIS_ANTIDIAGONAL]), players, opponents);
    const Lanes down = rays_flanked(lanes_invert_rows(lanes_load(&rays->down[AXIS_ANTIDIAGONAL])),
                                    lanes_invert_rows(players), lanes_invert_rows(opponents));
    const Board board = {player, opponent};
    return lanes_union(up | lanes_invert_rows(down)) |
           scalar_flips_below(board, rays->down[AXIS_ROW]) |
           scalar_flips_below(board, rays->down[AXIS_COLUMN]);
}

static inline int32_t held_last_flips(Held own, size_t square, const Rays *rays)
{
    return scalar_last_flips(own, square, rays);
}

static inline uint16_t isa_next_key(const uint16_t keys[16], uint16_t floor)
{
    const v128_t floors = wasm_u16x8_splat(floor);
    v128_t least = wasm_u16x8_min(wasm_i16x8_sub(wasm_v128_load(keys), floors),
                                  wasm_i16x8_sub(wasm_v128_load(keys + 8), floors));
    least = wasm_u16x8_min(least, wasm_i64x2_shuffle(least, least, 1, 0));
    least = wasm_u16x8_min(least, lanes_down(least, 32));
    least = wasm_u16x8_min(least, lanes_down(least, 16));
    return (uint16_t)(wasm_u16x8_extract_lane(least, 0) + floor);
}

#endif
