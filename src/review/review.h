/* review.h - scores each move of a game against the best one.
 *
 * The work is cut into tasks that each start with an empty table and run on one thread: the ending
 * is one, and so is each earlier move. So it does not matter which thread takes which, or when.
 */
#ifndef OUTFLANK_REVIEW_REVIEW_H
#define OUTFLANK_REVIEW_REVIEW_H

#include <stdatomic.h>

#include "base/error.h"
#include "book/shelf.h"
#include "review/reviewed.h"
#include "search/search.h"

/* Called on the thread of review_run() once moves[index] is scored, from the end backwards. */
typedef void ReviewProgress(int32_t index, void *context);

typedef struct {
    const Weights *weights;
    const Shelf *shelf;
    SearchResources resources;
    SearchLimits limits; /* For the first look at each position; all zero for the usual budget. */
    const atomic_bool *stop;
    ReviewProgress *progress; /* May be NULL. */
    void *context;
} ReviewRequest;

/* Scores `review`, which is zeroed but for its rules and its moves' positions, squares and `given`.
 * Fails if it is stopped or memory is short. Either way, end with review_release(). */
bool review_run(Review *review, const ReviewRequest *request, Error *error);

/* Frees the moves and their lines. */
void review_release(Review *review);

#endif
