/* review.h - scoring every move of a game against the best one.
 *
 * Scores and losses are in discs, rounded to hundredths so that they add up as shown. A move is
 * named by its ply, which counts from 1 and leaves out passes. What the accessors return belongs to
 * the review and lasts as long as it does.
 */
#ifndef OUTFLANK_REVIEW_H
#define OUTFLANK_REVIEW_H

#include "outflank/outflank.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct OutflankReview OutflankReview;
typedef struct OutflankReviewedMove OutflankReviewedMove;

/* Called on the reviewing thread with Black's score after `history_length` entries of
 * outflank_history(): once for each length, from the whole game down to 0. It may call
 * outflank_log() and outflank_stop(). */
typedef void OutflankReviewProgress(int32_t history_length, double black_score, void *context);

/* Called likewise with each move once it is scored, from ply `move_count` down to 1. */
typedef void OutflankMoveDone(const OutflankReviewedMove *move, int32_t move_count, void *context);

typedef struct {
    /* The number of opening moves that were prescribed, and so are not judged. If it is 0, a game
     * that its file marks as XOT has eight, and any other has none. */
    int32_t given_moves;
    OutflankReviewProgress *progress;
    void *context;
    OutflankMoveDone *move_done;
    bool main_line;       /* Review the main line, and not the moves that lead to the board. */
    bool keep_if_stopped; /* A stop is then no failure: the review has the moves that were done. */
} OutflankReviewRequest;

/* Reviews the moves that lead to the board, and leaves the game as it is. `request` may be NULL.
 * The options `depth`, `nodes` and `move-time` limit the first search of each position; without
 * them there is a budget of nodes. Unless `move-time` is set, neither the threads nor the machine
 * change the result. Returns NULL, with the engine's error set, if it is stopped or memory is
 * short. */
OutflankReview *outflank_review(Outflank *engine, const OutflankReviewRequest *request);

/* Accepts NULL. A review may outlive its engine. */
void outflank_review_destroy(OutflankReview *review);

/* The first third of a game, the middle, and the last two fifths: from 24 empty squares on 8x8. */
typedef enum { OUTFLANK_OPENING, OUTFLANK_MIDGAME, OUTFLANK_ENDING } OutflankPhase;

typedef enum {
    OUTFLANK_UNMARKED,
    OUTFLANK_MISTAKE, /* Loses 2 discs or more, and more than the noise. */
    OUTFLANK_BLUNDER, /* Loses 8 discs or more, and more than twice the noise. */
} OutflankGrade;

struct OutflankReviewedMove {
    int32_t ply;
    OutflankColour colour;
    const char *position; /* Before the move, as outflank_set_position() reads it. */
    int32_t empties;      /* Before the move. */
    OutflankPhase phase;

    /* One for each legal move, best first. Only `played` and `best` are searched in full. */
    const OutflankLine *lines;
    int32_t line_count;
    const OutflankLine *played;
    const OutflankLine *best; /* As deep as `played`; the same line if no move is better. */

    bool given; /* Prescribed. It then counts as the best. */
    bool exact; /* Both scores are proved. */
    double loss;
    double noise; /* How far off a loss estimated at this depth tends to be; 0 if it is exact. */
    OutflankGrade grade;
    bool
        in_book; /* The book has the move. Unless they are exact, its scores are then the book's. */
    int32_t node; /* Of the move, in the game's tree. */
};

/* Returns NULL if the game has no such move, or if the review was stopped before it got there. */
const OutflankReviewedMove *outflank_review_move(const OutflankReview *review, int32_t ply);

typedef struct {
    int32_t move_count;
    int32_t exact_from_ply; /* This move and all later ones are exact; 0 if the last is not. */
    /* The last move that changed the result of best play: from a win to a draw or a loss, or from a
     * draw to a loss. 0 if no single move did. */
    int32_t deciding_ply;
    uint64_t nodes;
    const char *opening; /* As outflank_opening_name() gives it. */
    /* The first move, after any that were given, that the book lacks; 0 if it has them all, or
     * lacks the position that they start from. */
    int32_t left_book_ply;
    /* 1, unless the review was stopped. Earlier moves were then not scored, and count nowhere. */
    int32_t first_ply;
} OutflankReviewSummary;

const OutflankReviewSummary *outflank_review_summary(const OutflankReview *review);

typedef struct {
    double loss;
    double exact_loss;          /* The part of `loss` that is proved. */
    const int32_t *worst_plies; /* The worst few of the marked moves, worst first. */
    int32_t worst_count;
} OutflankReviewedSide;

/* Returns NULL for OUTFLANK_NOBODY. */
const OutflankReviewedSide *outflank_review_side(const OutflankReview *review,
                                                 OutflankColour colour);

/* Writes the review into the game that it was made from, or a copy. Each move gets its score, and a
 * mistake gets "?" or "??" and the better line as a variation. Old scores and those two marks are
 * replaced; comments and other variations stay, and so does the board. Fails if the game no longer
 * has those moves. */
bool outflank_annotate(Outflank *engine, const OutflankReview *review);

#ifdef __cplusplus
}
#endif

#endif
