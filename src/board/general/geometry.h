/* geometry.h - the masks and distances of a board whose size and rules are known at run time. */
#ifndef OUTFLANK_BOARD_GENERAL_GEOMETRY_H
#define OUTFLANK_BOARD_GENERAL_GEOMETRY_H

#include "board/general/wide_bits.h"

enum { BOARD_SQUARES = 64 * BOARD_WORDS, AXES_MAX = 4, SQUARE_CLASSES = 3 };

typedef struct {
    int32_t step; /* From a square to the next higher one on this axis. */
    Bits inner;   /* Squares with a neighbour on both sides. */
    Bits has_higher;
    Bits has_lower;
} Axis;

typedef struct {
    Rules rules;
    int32_t axis_count; /* Those along which discs are captured. */
    Axis axes[AXES_MAX];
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
    Axis axis = {.step = down * size + across};
    for (int32_t square = 0; square < size * size; square++) {
        if (geometry_holds(size, square % size + across, square / size + down)) {
            bits_toggle(&axis.has_higher, square);
        }
        if (geometry_holds(size, square % size - across, square / size - down)) {
            bits_toggle(&axis.has_lower, square);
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
    Bits neighbours = {{0}};
    for (int32_t i = 0; i < geometry->axis_count; i++) {
        neighbours = bits_or(neighbours, axis_neighbours(&geometry->axes[i], bits));
    }
    return neighbours;
}

static inline void geometry_prepare(Geometry *geometry, const Rules *rules)
{
    const int32_t size = rules->size;
    *geometry = (Geometry){
        .rules = *rules,
        .axis_count = rules->captures == CAPTURES_ALL ? AXES_MAX : 2,
        .axes = {geometry_make_axis(size, 1, 0), geometry_make_axis(size, 0, 1),
                 geometry_make_axis(size, -1, 1), geometry_make_axis(size, 1, 1)},
    };
    const Axis *const axes = geometry->axes;
    geometry->all = bits_or(axes[0].has_higher, axes[0].has_lower);
    geometry->rim = bits_without(geometry->all, bits_and(axes[0].inner, axes[1].inner));
    geometry->corners = bits_without(geometry->all, bits_or(axes[0].inner, axes[1].inner));

    const Bits beside = geometry_neighbours(geometry, geometry->corners);
    geometry->classes[0] = rules->goal == GOAL_MOST ? geometry->corners : beside;
    geometry->classes[1] = bits_without(geometry->all, bits_or(geometry->corners, beside));
    geometry->classes[2] = rules->goal == GOAL_MOST ? beside : geometry->corners;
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
    return geometry->classes[0];
}

#endif
