/* scorer.h - the searches that score one move of a game, on one thread.
 *
 * For each move, call either scorer_solve(), or scorer_first_look() and scorer_confirm(). Then call
 * scorer_finish(). Each returns false if it was stopped or memory ran out.
 */
#ifndef OUTFLANK_REVIEW_SCORER_H
#define OUTFLANK_REVIEW_SCORER_H

#include "book/shelf.h"
#include "review/effort.h"
#include "review/reviewed.h"

typedef struct {
    const Rules *rules;
    const Effort *effort;
    const Shelf *shelf;
    const atomic_bool *stop;
    Searcher *searcher;
    uint64_t nodes;
    const char *warning;

    /* For the move being scored. The two lines are equal if the move played is the best. */
    SearchLine best;
    SearchLine played;
    bool from_book;
} Scorer;

/* `next` is the exactly scored move after `move`, or NULL at the end of the game. Also returns
 * false if `nodes`, unless that is 0, do not suffice. */
bool scorer_solve(Scorer *scorer, const ReviewedMove *move, const ReviewedMove *next,
                  uint64_t nodes);

/* Estimates the best move and the one played. If the book has the move, its scores are used, unless
 * the limits are enough to solve the position. */
bool scorer_first_look(Scorer *scorer, const ReviewedMove *move);

/* Searches deeper if the move played scores well below the best one, or if `after` does. That is
 * the mover's score according to a search of the next position. */
bool scorer_confirm(Scorer *scorer, const ReviewedMove *move, Score after);

/* Scores the other legal moves, and fills in `move`. */
bool scorer_finish(Scorer *scorer, ReviewedMove *move);

#endif
