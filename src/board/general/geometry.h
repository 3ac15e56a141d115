/* geometry.h - the masks and distances of a board whose size and rules are known at run time,
 * and the kernels that need nothing more. */
#ifndef OUTFLANK_BOARD_GENERAL_GEOMETRY_H
#define OUTFLANK_BOARD_GENERAL_GEOMETRY_H

#include "variant_bits.h"

enum { BOARD_SQUARES = 64 * BOARD_WORDS, SQUARE_CLASSES = 3 };

typedef struct {
    int32_t step; /* From a square to the next higher one on this axis. */
    Bits inner;   /* Squares with a neighbour on both sides. */
    Bits has_higher;
    Bits has_lower;
} Axis;

typedef struct {
    Rules rules;
    int32_t axis_count; /* Those along which discs are captured. */
    Axis axes[AXIS_COUNT];
    /* For vectors, with a lane for each axis: its step, and its inner squares if it captures. */
    uint64_t steps[AXIS_COUNT];
    uint64_t flankable[BOARD_WORDS][AXIS_COUNT];
    Bits all;
    Bits rim;
    Bits corners;
    Bits classes[SQUARE_CLASSES]; /* By how promising a square is, best first. */
} Geometry;

static inline bool geometry_holds(int32_t size, int32_t column, int32_t row)
{
    return column >= 0 && column < size && row >= 0 && row < size;
}

static inline Axis geometry_make_axis(int32_t size, int32_t across, int32_t down)
{
    Axis axis = {.step = bits_place(size, 1 + across, down) - bits_place(size, 1, 0)};
    for (int32_t row = 0; row < size; row++) {
        for (int32_t column = 0; column < size; column++) {
            if (geometry_holds(size, column + across, row + down)) {
                bits_toggle(&axis.has_higher, bits_place(size, column, row));
            }
            if (geometry_holds(size, column - across, row - down)) {
                bits_toggle(&axis.has_lower, bits_place(size, column, row));
            }
        }
    }
    axis.inner = bits_and(axis.has_higher, axis.has_lower);
    return axis;
}

/* Returns the squares beside any of `bits` along one axis. */
static inline Bits axis_neighbours(const Axis *axis, Bits bits)
{
    return bits_or(bits_up(bits_and(bits, axis->has_higher), axis->step),
                   bits_down(bits_and(bits, axis->has_lower), axis->step));
}

static inline Bits geometry_neighbours(const Geometry *geometry, Bits bits)
{
    Bits neighbours = {0};
    for (int32_t i = 0; i < geometry->axis_count; i++) {
        neighbours = bits_or(neighbours, axis_neighbours(&geometry->axes[i], bits));
    }
    return neighbours;
}

static inline Geometry geometry_make(const Rules *rules)
{
    const int32_t size = rules->size;
    Geometry geometry = {
        .rules = *rules,
        .axis_count = rules->captures == CAPTURES_ALL ? AXIS_COUNT : AXIS_ANTIDIAGONAL,
        .axes = {geometry_make_axis(size, 1, 0), geometry_make_axis(size, 0, 1),
                 geometry_make_axis(size, -1, 1), geometry_make_axis(size, 1, 1)},
    };
    const Axis *const axes = geometry.axes;
    for (int32_t axis = 0; axis < geometry.axis_count; axis++) {
        geometry.steps[axis] = (uint64_t)axes[axis].step;
        for (int32_t i = 0; i < BOARD_WORDS; i++) {
            geometry.flankable[i][axis] = bits_word(axes[axis].inner, i);
        }
    }
    geometry.all = bits_or(axes[0].has_higher, axes[0].has_lower);
    geometry.rim = bits_without(geometry.all, bits_and(axes[0].inner, axes[1].inner));
    geometry.corners = bits_without(geometry.all, bits_or(axes[0].inner, axes[1].inner));

    const Bits beside = geometry_neighbours(&geometry, geometry.corners);
    geometry.classes[0] = rules->goal == GOAL_MOST ? geometry.corners : beside;
    geometry.classes[1] = bits_without(geometry.all, bits_or(geometry.corners, beside));
    geometry.classes[2] = rules->goal == GOAL_MOST ? beside : geometry.corners;
    return geometry;
}

static inline Bits geometry_all(const Geometry *geometry)
{
    return geometry->all;
}

static inline int32_t geometry_margin_step(const Geometry *geometry)
{
    return rules_margin_step(&geometry->rules);
}

static inline int32_t geometry_squares(const Geometry *geometry)
{
    return rules_squares(&geometry->rules);
}

static inline bool geometry_wants_discs(const Geometry *geometry)
{
    return geometry->rules.goal == GOAL_MOST;
}

static inline bool geometry_allows_passes(const Geometry *geometry)
{
    return geometry->rules.ending == ENDING_BOTH_BLOCKED;
}

static inline Bits geometry_prizes(const Geometry *geometry)
{
    return geometry_wants_discs(geometry) ? geometry->corners
                                          : bits_without(geometry->all, geometry->corners);
}

static inline Bits board_empties(const Geometry *geometry, Board board)
{
    return bits_without(geometry->all, bits_or(board.player, board.opponent));
}

static inline int32_t board_potential_mobility(const Geometry *geometry, Board board)
{
    return bits_count(
        bits_and(geometry_neighbours(geometry, board.opponent), board_empties(geometry, board)));
}

static inline int32_t board_final_margin(const Geometry *geometry, Board board)
{
    return rules_margin(&geometry->rules, bits_count(board.player), bits_count(board.opponent));
}

/* Returns the discs of `own` that are anchored to a corner, and so can never turn. */
static inline Bits board_anchored(const Geometry *geometry, Bits own)
{
    Bits stable = {0};
    for (Bits fresh = bits_and(own, geometry->corners); bits_any(fresh);) {
        stable = bits_or(stable, fresh);
        fresh = bits_without(own, stable);
        for (int32_t i = 0; i < geometry->axis_count; i++) {
            const Axis *const axis = &geometry->axes[i];
            fresh = bits_without(fresh, bits_without(axis->inner, axis_neighbours(axis, stable)));
        }
    }
    return stable;
}

#endif
