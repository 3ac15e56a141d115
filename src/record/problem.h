/* problem.h - a position to search, with what its file says of it. */
#ifndef OUTFLANK_RECORD_PROBLEM_H
#define OUTFLANK_RECORD_PROBLEM_H

#include <stdint.h>

#include "record/record.h"

typedef struct {
    Square move;   /* SQUARE_PASS for a pass; SQUARE_NONE for a score with no move. */
    int32_t discs; /* The final margin for the side to move. */
} ScoredMove;

typedef struct {
    Rules rules; /* Those assumed, at the size of this position. */
    Position position;
    int32_t score_count;
    ScoredMove scores[BOARD_SQUARES_MAX]; /* In the file's order. Not checked for legality. */

    /* These two are the reader's, and last until its next call. */
    const char *comment; /* The text after the position that is no score, on one line, or "". */
    const Game *game;    /* The start and the moves that reach the position. */
} Problem;

/* Returns the highest score given. Requires score_count > 0. */
static inline int32_t problem_best_score(const Problem *problem)
{
    int32_t best = problem->scores[0].discs;
    for (int32_t i = 1; i < problem->score_count; i++) {
        best = int_max(best, problem->scores[i].discs);
    }
    return best;
}

#endif
