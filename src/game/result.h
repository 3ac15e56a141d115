/* result.h - how a game ended. */
#ifndef OUTFLANK_GAME_RESULT_H
#define OUTFLANK_GAME_RESULT_H

#include <stdbool.h>

#include "board/position.h"

typedef enum {
    RESULT_UNKNOWN,
    RESULT_MARGIN,
    RESULT_WIN, /* By a margin that was not recorded. */
    RESULT_TIME,
    RESULT_RESIGNED,
} ResultKind;

typedef struct {
    ResultKind kind;
    double black_margin; /* Only its sign counts, unless result_has_margin(). */
    bool margin_stated;  /* A loss on time or a resignation came with a margin. */
} Result;

static inline Result result_by_margin(double black_margin)
{
    return (Result){.kind = RESULT_MARGIN, .black_margin = black_margin};
}

/* Returns a win of `kind` with no margin. */
static inline Result result_won_by(Colour winner, ResultKind kind)
{
    return (Result){.kind = kind, .black_margin = winner == COLOUR_BLACK ? 1 : -1};
}

static inline bool result_has_margin(Result result)
{
    return result.kind == RESULT_MARGIN || result.margin_stated;
}

#endif
