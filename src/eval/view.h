/* view.h - the input of a network: a board in one orientation, with both sides' moves, folded to
 * the network's own size.
 *
 * The network sees four windows, one at each corner, each of half its own size. On a larger board
 * they leave out a cross in the middle, and on a smaller one they overlap.
 */
#ifndef OUTFLANK_EVAL_VIEW_H
#define OUTFLANK_EVAL_VIEW_H

#include <assert.h>

#include "base/integer.h"
#include "eval/patterns.h"

enum { VIEW_STAGES = 61 };

/* Up to 8x8, the first half holds the whole board, in the middle of the standard board's bits. On
 * 10x10 each has five rows: one counts from the top, and the other from the bottom. */
typedef struct {
    ViewHalf halves[2];
} View;

static inline bool view_has_halves(NetworkName name)
{
    return name == NETWORK_10X10;
}

/* Returns the number of a square's bit, plus 64 in the second half. */
static ALWAYS_INLINE int32_t view_place(int32_t size, int32_t column, int32_t row)
{
    if (size > BOARD_SIZE_STANDARD) {
        return (row < size / 2 ? row * size : 64 + (size - 1 - row) * size) + column;
    }
    const int32_t border = (BOARD_SIZE_STANDARD - size) / 2;
    return (row + border) * BOARD_SIZE_STANDARD + column + border;
}

static inline ViewHalf half_mirrored(ViewHalf half)
{
    return (ViewHalf){word_upside_down(half.player), word_upside_down(half.opponent),
                      word_upside_down(half.moves), word_upside_down(half.replies)};
}

static inline View view_mirrored(NetworkName name, const View *view)
{
    return view_has_halves(name) ? (View){{view->halves[1], view->halves[0]}}
                                 : (View){{half_mirrored(view->halves[0])}};
}

/* Returns which of its heads a network for `own_size` uses on a board of `size`. Where several
 * numbers of empties share one, they have the same parity. */
static inline int32_t view_stage(int32_t own_size, int32_t size, int32_t empties)
{
    enum { SHARED_FROM = 24 };
    assert(empties >= 0 && empties <= size * size);
    int32_t stage = empties * own_size * own_size / (size * size);
    if (own_size > BOARD_SIZE_STANDARD && stage > SHARED_FROM) {
        stage = (stage + SHARED_FROM) / 2;
    }
    return int_min(stage / 2 * 2 + empties % 2, VIEW_STAGES - 1);
}

#endif
