/* isa_kernels.h - the 8x8 kernels for NEON. The contracts are in ../portable/isa_kernels.h.
 *
 * A vector has two lanes, so a single board takes one for the orthogonal axes and one for the
 * diagonals.
 */
#ifndef OUTFLANK_BOARD_ISA_KERNELS_H
#define OUTFLANK_BOARD_ISA_KERNELS_H

#include <arm_neon.h>
#include <stdbool.h>

#include "board/isa/scalar.h"

typedef uint64x2_t Lanes;
enum { LANE_COUNT = 2 };

static inline Lanes lanes_all(uint64_t value)
{
    return vdupq_n_u64(value);
}

static inline Lanes lanes_pair(uint64_t first, uint64_t second)
{
    return vcombine_u64(vcreate_u64(first), vcreate_u64(second));
}

static inline Lanes lanes_load(const uint64_t *from)
{
    return vld1q_u64(from);
}

static inline void lanes_store(uint64_t *to, Lanes lanes)
{
    vst1q_u64(to, lanes);
}

static inline Lanes lanes_add(Lanes a, Lanes b)
{
    return vaddq_u64(a, b);
}

static inline Lanes lanes_subtract(Lanes a, Lanes b)
{
    return vsubq_u64(a, b);
}

static inline Lanes lanes_up(Lanes lanes, int32_t bits)
{
    return vshlq_u64(lanes, vdupq_n_s64(bits));
}

static inline Lanes lanes_down(Lanes lanes, int32_t bits)
{
    return lanes_up(lanes, -bits);
}

static inline Lanes lanes_if_meeting(Lanes a, Lanes b, Lanes value)
{
    return value & vtstq_u64(a, b);
}

static inline Lanes lanes_if_above(Lanes a, Lanes b, Lanes above, Lanes otherwise)
{
    return vbslq_u64(vcgtq_s64(vreinterpretq_s64_u64(a), vreinterpretq_s64_u64(b)), above,
                     otherwise);
}

static inline bool lanes_any(Lanes lanes)
{
    return vmaxvq_u32(vreinterpretq_u32_u64(lanes)) != 0;
}

static inline Lanes lanes_count(Lanes lanes)
{
    return vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u64(lanes)))));
}

static inline Lanes lanes_lowest(Lanes lanes)
{
    return lanes_count(~lanes & lanes_subtract(lanes, lanes_all(1)));
}

static inline Lanes lanes_unless_meeting(Lanes a, Lanes b, Lanes value)
{
    return vbicq_u64(value, vtstq_u64(a, b));
}

static inline Lanes lanes_deal(Bits bits)
{
    return lanes_lowest(lanes_pair(bits, bits & (bits - 1)));
}

static inline Bits lanes_undealt(Bits bits)
{
    bits &= bits - 1;
    return bits & (bits - 1);
}

static inline Lanes lanes_numbered(void)
{
    return lanes_pair(0, 1);
}

static inline Lanes lanes_place(Stencil stencil, Lanes squares)
{
    return vshlq_u64(lanes_all(STENCILS[stencil]), vreinterpretq_s64_u64(squares));
}

static inline Lanes lanes_invert_rows(Lanes lanes)
{
    return vreinterpretq_u64_u8(vrev64q_u8(vreinterpretq_u8_u64(lanes)));
}

static inline Lanes lanes_times(Lanes small, int32_t factor)
{
    return vreinterpretq_u64_u16(vmulq_n_u16(vreinterpretq_u16_u64(small), (uint16_t)factor));
}

static inline void lanes_store_keys(uint16_t *to, Lanes merits)
{
    const uint16x8_t keys = vreinterpretq_u16_u64(~merits);
    vst1q_lane_u16(to, keys, 0);
    vst1q_lane_u16(to + 1, keys, 4);
}

static ALWAYS_INLINE Lanes axes_union(Lanes axes)
{
    return axes | vextq_u64(axes, axes, 1);
}

/* As scalar_reach() in one direction, which is downwards for a negative `step`. */
static ALWAYS_INLINE Lanes axes_reach(Lanes player, Lanes prey, int64x2_t step)
{
    const int64x2_t leap = vaddq_s64(step, step);
    const Lanes pairs = prey & vshlq_u64(prey, step);
    Lanes runs = prey & vshlq_u64(player, step);
    runs |= prey & vshlq_u64(runs, step);
    runs |= pairs & vshlq_u64(runs, leap);
    runs |= pairs & vshlq_u64(runs, leap);
    return vshlq_u64(runs, step);
}

static inline Bits isa_moves(Board board, const Bits flankable[AXIS_COUNT])
{
    static const int64_t STEPS[AXIS_COUNT] = {1, 8, 7, 9};
    const Lanes player = lanes_all(board.player);
    Lanes reach = lanes_all(0);
    UNROLLED
    for (int32_t axis = 0; axis < AXIS_COUNT; axis += LANE_COUNT) {
        const Lanes prey = lanes_all(board.opponent) & lanes_load(&flankable[axis]);
        const int64x2_t step = vld1q_s64(&STEPS[axis]);
        reach |= axes_reach(player, prey, step) | axes_reach(player, prey, vnegq_s64(step));
    }
    return vgetq_lane_u64(axes_union(reach), 0) & ~(board.player | board.opponent);
}

typedef uint64x2_t Held;

static inline Held held_from(Bits bits)
{
    return lanes_all(bits);
}

static inline Bits held_bits(Held held)
{
    return vgetq_lane_u64(held, 0);
}

static inline bool held_any(Held held)
{
    return held_bits(held) != 0;
}

/* Exchanges a1 with h8, and so on. */
static ALWAYS_INLINE Lanes axes_reversed(Lanes axes)
{
    return lanes_invert_rows(vreinterpretq_u64_u8(vrbitq_u8(vreinterpretq_u8_u64(axes))));
}

/* Returns the runs that the mover closes along two rays that lead upwards. */
static ALWAYS_INLINE Lanes axes_flanked(Lanes rays, Held player, Held opponent)
{
    const Lanes stops = rays & ~opponent;
    return rays & vqsubq_u64(stops & lanes_subtract(lanes_all(0), stops) & player, lanes_all(1));
}

/* A borrow goes only upwards, so the rays that lead down are done in reverse. */
static ALWAYS_INLINE Held held_flips(Held player, Held opponent, const Rays *rays)
{
    Lanes up = lanes_all(0);
    Lanes down = lanes_all(0);
    UNROLLED
    for (int32_t axis = 0; axis < AXIS_COUNT; axis += LANE_COUNT) {
        up |= axes_flanked(lanes_load(&rays->up[axis]), player, opponent);
        down |= axes_flanked(axes_reversed(lanes_load(&rays->down[axis])), axes_reversed(player),
                             axes_reversed(opponent));
    }
    return axes_union(up | axes_reversed(down));
}

static inline int32_t held_last_flips(Held own, size_t square, const Rays *rays)
{
    return scalar_last_flips(held_bits(own), square, rays);
}

static inline uint16_t isa_next_key(const uint16_t keys[16], uint16_t floor)
{
    const uint16x8_t floors = vdupq_n_u16(floor);
    const uint16x8_t excess =
        vminq_u16(vsubq_u16(vld1q_u16(keys), floors), vsubq_u16(vld1q_u16(keys + 8), floors));
    return (uint16_t)(vminvq_u16(excess) + floor);
}

#endif
