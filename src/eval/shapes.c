#include "eval/shapes.h"

#include <assert.h>
#include <string.h>

/* Stored networks depend on these lists, and those of version 1 on the first twelve shapes of the
 * first. Other shapes make another kind of part. */
static const char *const SQUARES_8X8[SHAPE_COUNT] = {
    "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2", /* An edge and its X squares. */
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",    /* A corner. */
    "b2 c2 d2 b3 c3 d3 b4 c4 d4",    /* The block inside it. */
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "c1 d1 e1 f1 c2 d2 e2 f2", /* The middle of an edge. */
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d2 e3 f4 g5 h6",
    "d1 e2 f3 g4 h5 e1 f2 g3 h4",    /* The two short diagonals together. */
    "c2 d2 e2 f2 c3 d3 e3 f3",       /* The block inside the middle of an edge. */
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2", /* A corner and one wing. */
    "a1 b1 c1 d1 a2 b2",             /* From here, in base 6. */
    "b2 c2 d2 b3 c3 d3",
    "c1 d1 e1 c2 d2 e2",
};

/* The other networks have smaller shapes, to keep each within 4 MB. */
static const char *const SQUARES_6X6[SHAPE_COUNT] = {
    "b2 a1 b1 c1 d1 e1 f1 e2", "a1 b1 c1 a2 b2 c2 a3 b3", "a1 b1 c1 d1 a2 b2 c2 d2",
    "b1 c1 d1 e1 b2 c2 d2 e2", "b2 c2 d2 e2 b3 c3 d3 e3", "a2 b2 c2 d2 e2 f2",
    "a3 b3 c3 d3 e3 f3 c2",    "a1 b2 c3 d4 e5 f6 b1",    "b1 c2 d3 e4 f5 b2 e5",
    "c1 d2 e3 f4 d1 e2 f3",    "c1 d1 c2 d2 c3 d3",       "b1 b2 b3 c1 c2 c3",
    "b2 c2 c3 d3 c4 d4",       "a1 b1 b2 c2 c3 d3",       "a1 b1 c1 a2 b2",
    "c1 d1 b2 c2 d2",
};

static const char *const SQUARES_ANTI[SHAPE_COUNT] = {
    "a1 b1 c1 d1 e1 f1 g1 h1", "a1 b1 c1 a2 b2 c2 a3 b3", "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3",    "a4 b4 c4 d4 e4 f4 g4",    "a1 b2 c3 d4 e5 f6 g7",
    "b1 c2 d3 e4 f5 g6 h7",    "b1 c1 d1 e1 b2 c2 d2",    "b2 c2 d2 b3 c3 d3 c4",
    "c1 d1 e1 f1 c2 d2 e2",    "c1 d2 e3 f4 g5 h6",       "d1 e2 f3 g4 h5 d2",
    "c2 d2 e2 c3 d3 e3",       "a1 b1 c1 a2 b2",          "d1 e1 f1 e2 f2",
    "c2 d2 c3 d3 e3",
};

static const char *const SQUARES_SIMPLE[SHAPE_COUNT] = {
    "a1 b1 c1 d1 e1 f1 g1 h1", "a2 b2 c2 d2 e2 f2 g2 h2", "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4", "a1 b1 c1 a2 b2 c2 a3",    "b2 c2 d2 b3 c3 d3 c4",
    "c1 d1 e1 f1 c2 d2 e2",    "b1 c1 d1 b2 c2 d2",       "c2 d2 e2 c3 d3 e3",
    "c3 d3 e3 c4 d4 e4",       "c1 d1 c2 d2 c3 d3",       "d1 e1 d2 e2 d3 e3",
    "b1 c1 b2 c2 b3 c3",       "a1 b1 c1 a2 b2",          "d1 e1 f1 e2 f2",
    "c2 d2 c3 d3 e3",
};

static const char *const SQUARES_10X10[SHAPE_COUNT] = {
    "b1 c1 d1 e1 f1 g1 h1 i1", "a1 b1 c1 a2 b2 c2 a3 b3", "a1 b1 c1 d1 e1 f1 b2",
    "a2 b2 c2 d2 e2 f2 g2",    "a3 b3 c3 d3 e3 f3 g3",    "a4 b4 c4 d4 e4 f4 g4",
    "a5 b5 c5 d5 e5 f5 g5",    "a1 b2 c3 d4 e5 f6 g7",    "c1 d1 e1 f1 c2 d2 e2",
    "b1 c2 d3 e4 f5 g6",       "d2 e2 f2 d3 e3 f3",       "c3 d3 e3 c4 d4 e4",
    "a1 b1 c1 a2 b2",          "d1 e1 f1 g1 h1",          "c2 d2 b3 c3 d3",
    "e2 f2 g2 e3 f3",
};

const Shapes *shapes_of(NetworkName name)
{
    static const Shapes ALL[NETWORK_COUNT] = {
        [NETWORK_8X8] = {PRESET_STANDARD, .size = 8, .move_shapes = 3, SQUARES_8X8},
        [NETWORK_6X6] = {PRESET_STANDARD, .size = 6, .move_shapes = 2, SQUARES_6X6},
        [NETWORK_ANTI] = {PRESET_ANTI, .size = 8, .move_shapes = 3, SQUARES_ANTI},
        [NETWORK_SIMPLE] = {PRESET_SIMPLE, .size = 8, .move_shapes = 3, SQUARES_SIMPLE},
        [NETWORK_10X10] = {PRESET_STANDARD, .size = 10, .move_shapes = 4, SQUARES_10X10},
    };
    assert(name < NETWORK_COUNT);
    return &ALL[name];
}

NetworkName shapes_nearest(const Rules *rules)
{
    if (rules->goal == GOAL_FEWEST) {
        return NETWORK_ANTI;
    }
    if (rules->captures == CAPTURES_ORTHOGONAL) {
        return NETWORK_SIMPLE;
    }
    if (rules->size == BOARD_SIZE_STANDARD) {
        return NETWORK_8X8;
    }
    return rules->size < BOARD_SIZE_STANDARD ? NETWORK_6X6 : NETWORK_10X10;
}

uint32_t shapes_base(NetworkName name, int32_t shape)
{
    return shape < SHAPE_COUNT - shapes_of(name)->move_shapes ? 3 : 6;
}

int32_t shapes_digits(NetworkName name, int32_t shape)
{
    return (int32_t)(strlen(shapes_of(name)->squares[shape]) + 1) / 3;
}

uint32_t shapes_first_row(NetworkName name, int32_t shape)
{
    uint32_t first = 0;
    for (int32_t before = 0; before < shape; before++) {
        uint32_t rows = 1;
        for (int32_t digit = shapes_digits(name, before); digit > 0; digit--) {
            rows *= shapes_base(name, before);
        }
        first += rows;
    }
    assert(first <= SHAPE_ROWS_MAX);
    return first;
}
