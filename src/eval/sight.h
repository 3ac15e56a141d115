/* sight.h - a board as a network sees it: folded to the network's own size.
 *
 * The network sees four windows, one at each corner, each of half its own size. On a larger board
 * they leave out a cross in the middle, and on a smaller one they overlap.
 */
#ifndef OUTFLANK_EVAL_SIGHT_H
#define OUTFLANK_EVAL_SIGHT_H

#include "base/integer.h"
#include "eval/patterns.h"

enum { SIGHT_STAGES = 61 };

/* Up to 8x8, the first view holds it all, in the middle of the standard board's bits. 10x10 has
 * five rows in each, from the top and from the bottom. */
typedef struct {
    View halves[2];
} Sight;

static inline bool sight_has_halves(NetworkName name)
{
    return name == NETWORK_10X10;
}

/* Returns the number of a square's bit, plus 64 in the second view. */
static ALWAYS_INLINE int32_t sight_place(int32_t size, int32_t column, int32_t row)
{
    if (size > BOARD_SIZE_STANDARD) {
        return (row < size / 2 ? row * size : 64 + (size - 1 - row) * size) + column;
    }
    const int32_t border = (BOARD_SIZE_STANDARD - size) / 2;
    return (row + border) * BOARD_SIZE_STANDARD + column + border;
}

static inline View view_mirrored(View view)
{
    return (View){word_upside_down(view.player), word_upside_down(view.opponent),
                  word_upside_down(view.moves), word_upside_down(view.replies)};
}

static inline Sight sight_mirrored(NetworkName name, const Sight *sight)
{
    return sight_has_halves(name) ? (Sight){{sight->halves[1], sight->halves[0]}}
                                  : (Sight){{view_mirrored(sight->halves[0])}};
}

/* Returns which of its heads a network for `own_size` uses on a board of `size`. Where several
 * numbers of empties share one, they have the same parity. */
static inline int32_t sight_stage(int32_t own_size, int32_t size, int32_t empties)
{
    enum { SHARED_FROM = 24 };
    int32_t stage = empties * own_size * own_size / (size * size);
    if (own_size > BOARD_SIZE_STANDARD && stage > SHARED_FROM) {
        stage = (stage + SHARED_FROM) / 2;
    }
    return int_min(stage / 2 * 2 + empties % 2, SIGHT_STAGES - 1);
}

#endif
