/* review.h - scores each move of a game against the best one. */
#ifndef OUTFLANK_REVIEW_REVIEW_H
#define OUTFLANK_REVIEW_REVIEW_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include "record/record.h"
#include "search/search.h"

/* Scores are for the mover. The move played never scores above the best. */
typedef struct {
    Position position; /* Before the move, with the mover to move. */
    const RecordMove *played;
    Score played_score;
    bool exact;      /* Both scores are proved. */
    SearchLine best; /* Starts with the move played, if nothing is better. */
} ReviewedMove;

/* Too large for a stack. */
typedef struct {
    const Record *record;
    uint64_t game_number;
    const char *warning; /* What the search had to do without, or NULL. */
    int32_t count;
    ReviewedMove moves[BOARD_SQUARES_MAX]; /* Without passes. */
} Review;

/* Called after each move is scored. */
typedef void ReviewProgress(void *context);

typedef struct {
    SearchLimits limits;      /* For each search. With none, the game has a budget as a whole. */
    ReviewProgress *progress; /* May be NULL. */
    void *context;
} ReviewRequest;

/* Fills in `review`, whose `record` is set and must outlive it. Works from the last move to the
 * first, so that each search finds what follows in the table. Fails if memory is short. */
bool review_run(Review *review, Searcher *searcher, const ReviewRequest *request, Error *error);

/* Returns `score` in discs, to the two decimals that are shown. */
static inline double review_discs(Score score)
{
    return round(score_in_discs(score) * 100) / 100;
}

/* In discs, and from rounded scores, so that the figures shown add up. */
static inline double review_loss(const ReviewedMove *move)
{
    return round((review_discs(move->best.score) - review_discs(move->played_score)) * 100) / 100;
}

/* Turns a score for the mover into one for Black. */
static inline Score review_for_black(const ReviewedMove *move, Score score)
{
    return move->position.to_move == COLOUR_BLACK ? score : -score;
}

#endif
