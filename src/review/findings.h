/* findings.h - a review's conclusions. Moves are named by their ply, from 1; 0 is none. */
#ifndef OUTFLANK_REVIEW_FINDINGS_H
#define OUTFLANK_REVIEW_FINDINGS_H

#include <stdint.h>

#include "review/reviewed.h"

enum { FINDINGS_WORST_MOVES = 3 };

typedef enum { GRADE_GOOD, GRADE_MISTAKE, GRADE_BLUNDER } Grade;
typedef enum { PHASE_OPENING, PHASE_MIDGAME, PHASE_ENDING } Phase;

typedef struct {
    double loss;       /* In discs. */
    double exact_loss; /* The part of `loss` that is proved. */
    int32_t worst_count;
    int32_t worst_plies[FINDINGS_WORST_MOVES]; /* Worst first. Only mistakes and blunders. */
} PlayerFindings;

typedef struct {
    PlayerFindings players[COLOUR_COUNT];
    int32_t exact_from_ply; /* This move and all later ones are exact. */
    int32_t left_book_ply;  /* The first move, after any given ones, that the book lacks. */
    int32_t deciding_ply;   /* The last move that changed the result that best play would give. */
} Findings;

Findings findings_of(const Review *review);

/* A mistake loses 2 discs or more, and more than the noise; a blunder 8 or more, and more than
 * twice the noise. */
Grade findings_grade(const ReviewedMove *move);

/* The opening is the first third of a game, and the ending its last two fifths. */
Phase findings_phase(const Rules *rules, int32_t empties);

#endif
