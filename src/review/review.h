/* review.h - scores each move of a game against the best one.
 *
 * The ending is one task, and each earlier move is another. A task runs on one thread and starts
 * with an empty table, so the result does not depend on which thread takes it, or when.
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
    SearchLimits limits; /* For each position's first search; all zero for the default. */
    const atomic_bool *stop;
    ReviewProgress *progress; /* May be NULL. */
    void *context;
} ReviewRequest;

/* Scores `review`. The caller fills in its rules and each move's position, square, node and
 * `given`, and zeroes the rest. Fails if it is stopped or memory is short, but keeps the moves that
 * were reported. Either way, end with review_release(). */
bool review_run(Review *review, const ReviewRequest *request, Error *error);

/* Frees the moves and their lines. */
void review_release(Review *review);

#endif
