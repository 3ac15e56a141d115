/* shapes.h - the networks, and the groups of squares that each looks at.
 *
 * A shape's squares are the digits of a number, which picks a row of weights. Most shapes count in
 * base 3: empty, the mover's, the opponent's. The last few count in base 6, and so know who may
 * play where: nobody, the mover, the opponent, both, and then the two discs.
 */
#ifndef OUTFLANK_EVAL_SHAPES_H
#define OUTFLANK_EVAL_SHAPES_H

#include "board/rules.h"

typedef enum {
    NETWORK_8X8,
    NETWORK_6X6,
    NETWORK_ANTI,
    NETWORK_SIMPLE,
    NETWORK_10X10,
    NETWORK_COUNT,
} NetworkName;

enum {
    SHAPE_COUNT = 16,
    SHAPE_SQUARES_MAX = 10,
    MOVE_SHAPES_MAX = 4,
    /* Those of NETWORK_8X8. */
    SHAPE_ROWS_MAX = 2 * 59049 + 3 * 19683 + 6 * 6561 + 2187 + 729 + 3 * 46656,
};

typedef struct {
    Preset preset; /* The game that the network is fitted on. */
    int32_t size;
    int32_t move_shapes;        /* How many count in base 6. */
    const char *const *squares; /* For each shape, such as "a1 b1 c1", the lowest digit first. */
} Shapes;

const Shapes *shapes_of(NetworkName name);

/* Returns the network that is fitted on the game most like `rules`. */
NetworkName shapes_nearest(const Rules *rules);

uint32_t shapes_base(NetworkName name, int32_t shape);
int32_t shapes_digits(NetworkName name, int32_t shape);

/* Returns the number of rows of the shapes before `shape`, which may be SHAPE_COUNT. */
uint32_t shapes_first_row(NetworkName name, int32_t shape);

static inline uint32_t shapes_row_count(NetworkName name)
{
    return shapes_first_row(name, SHAPE_COUNT);
}

#endif
