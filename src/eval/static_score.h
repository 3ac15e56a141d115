/* static_score.h - a static score, and how far to trust it. */
#ifndef OUTFLANK_EVAL_STATIC_SCORE_H
#define OUTFLANK_EVAL_STATIC_SCORE_H

#include "board/score.h"

enum { DOUBT_DOUBLING = 16, DOUBT_MAX = 2 * DOUBT_DOUBLING - 1 };

typedef struct {
    Score score;
    /* The network's uncertainty, from -DOUBT_MAX to DOUBT_MAX. At 0 the likely error is the usual
     * one for this stage of the game, and each DOUBT_DOUBLING more doubles it. */
    int32_t doubt;
} StaticScore;

static inline StaticScore static_score_mean(StaticScore first, StaticScore second)
{
    return (StaticScore){(first.score + second.score) / 2, (first.doubt + second.doubt) / 2};
}

#endif
