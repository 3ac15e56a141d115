/* reviewed.h - what a review knows of a game. Scores are for the mover. */
#ifndef OUTFLANK_REVIEW_REVIEWED_H
#define OUTFLANK_REVIEW_REVIEWED_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include "board/position.h"
#include "board/score.h"
#include "game/tree.h"

/* A SearchLine whose moves are on the heap, since a large board's review keeps many thousands. */
typedef struct {
    Score score;
    int32_t depth;
    int32_t certainty_percent;
    bool exact;
    int32_t length;
    Square *moves;
} ReviewedLine;

typedef struct {
    Position position; /* Before the move, with the mover to move. */
    Square square;     /* SQUARE_NONE at the end of the game. */
    NodeId node;
    bool given; /* Part of a prescribed opening, so it is not judged. */
    bool book_has_position;
    bool in_book; /* The book has the move played. */

    ReviewedLine *lines; /* One for each legal move, best first; at the end, only the best. */
    int32_t line_count;
    const ReviewedLine *played;
    const ReviewedLine *best; /* Equals `played` if that was given, or if no move is better. */
    Score noise;              /* The usual error in their difference; 0 if both are exact. */
} ReviewedMove;

typedef struct {
    Rules rules;
    int32_t count;       /* Passes are left out. */
    ReviewedMove *moves; /* `count` of them, then one more entry for the final position. */
    /* How many of the game's first moves have no score, because the review was stopped. */
    int32_t unscored;
    uint64_t nodes;
    const char *warning; /* Says that a search lacked memory or threads; or NULL. */
} Review;

/* Returns `score` in discs, to the two decimals that are shown. */
static inline double reviewed_discs(Score score)
{
    return round(score_in_discs(score) * 100) / 100;
}

/* In discs, and from rounded scores, so that the figures shown add up. */
static inline double reviewed_loss(const ReviewedMove *move)
{
    const double loss = reviewed_discs(move->best->score) - reviewed_discs(move->played->score);
    return round(loss * 100) / 100;
}

static inline bool reviewed_exactly(const ReviewedMove *move)
{
    return move->best->exact && move->played->exact;
}

/* Turns a score for the mover into one for Black, or back. */
static inline Score reviewed_for_black(const ReviewedMove *move, Score score)
{
    return move->position.to_move == COLOUR_BLACK ? score : -score;
}

#endif
