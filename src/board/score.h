/* score.h - the value of a position: the final disc margin for the side to move. */
#ifndef OUTFLANK_BOARD_SCORE_H
#define OUTFLANK_BOARD_SCORE_H

#include <stdint.h>

#include "board/rules.h"

/* In 1/32 of a disc, so that every score on the largest board fits 16 bits. */
typedef int32_t Score;

enum {
    SCORE_DISC = 32,
    SCORE_INFINITE = (BOARD_SQUARES_MAX + 1) * SCORE_DISC,
};

static inline double score_in_discs(Score score)
{
    return (double)score / SCORE_DISC;
}

#endif
