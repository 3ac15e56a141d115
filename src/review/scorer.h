/* scorer.h - the searches that score one move of a game, on one thread.
 *
 * A move is solved or gets a first look and perhaps a deeper one, and is then finished. For a move
 * of the book, its scores stand in for the looks. Each step returns false if it was stopped or
 * memory ran out.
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

    /* Of the move in hand. They are alike if nothing is better than the move played. */
    SearchLine best;
    SearchLine played;
    bool from_book;
} Scorer;

/* `next` is the exactly scored move after `move`, or NULL at the end of the game. Also returns
 * false if `nodes`, unless that is 0, do not suffice. */
bool scorer_solve(Scorer *scorer, const ReviewedMove *move, const ReviewedMove *next,
                  uint64_t nodes);

bool scorer_first_look(Scorer *scorer, const ReviewedMove *move);

/* Looks again if the move seems to lose something, either beside the best one or by `after`: the
 * mover's score as a search of the next position has it. */
bool scorer_confirm(Scorer *scorer, const ReviewedMove *move, Score after);

/* Scores the other legal moves, and fills in `move`. */
bool scorer_finish(Scorer *scorer, ReviewedMove *move);

#endif
