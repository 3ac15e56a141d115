/* root.h - the moves of the position that was asked about, ranked one iteration at a time. */
#ifndef OUTFLANK_SEARCH_ROOT_H
#define OUTFLANK_SEARCH_ROOT_H

#include "search/core.h"
#include "search/search.h"

typedef struct {
    Square move;
    Position after;
    Score score;
    Draft draft; /* Of the search that gave `score` and `replies`. */
    Variation replies;
    bool refuted; /* In this iteration, it is known to be no better than those that are wanted. */
    /* What this iteration of separation.h knows of its score. */
    Score lower;
    Score upper;
} RootMove;

typedef struct {
    const Core *core;
    Pool *pool;
    Rules rules;
    Position position; /* After the pass, if one is forced. */
    bool passed;
    int32_t empties;
    bool sign_only;
    SquareSet allowed;
    uint32_t symmetries; /* Bit n is set if symmetry n leaves the position as it is. */
    /* One of each set of mirror-image moves, so that they get one score. Best first. */
    int32_t count;
    RootMove *ranking[BOARD_SQUARES_MAX];
    RootMove moves[BOARD_SQUARES_MAX];
    SearchLine lines[BOARD_SQUARES_MAX];
} Root;

/* Lists the moves; there are none if the game is over. */
void root_begin(Root *root, const Core *core, Pool *pool, const SearchRequest *request);

/* Scores the `wanted` best moves at `draft`, and shows the rest to be no better. Returns false if
 * the pool stopped first; the ranking then holds whatever had been learnt. */
bool root_iterate(Root *root, Draft draft, int32_t wanted);

/* Returns whether, after a finished iteration, the `wanted` best moves all end in wipe-outs. No
 * deeper search can change those. */
bool root_is_decided(const Root *root, int32_t wanted);

/* Returns how far the best move is ahead of the next. Requires that both have been scored. */
Score root_lead(const Root *root);

/* Returns a bound on the score of `move` that tells whether it is above `bar`. */
Score root_test_move(const Root *root, Worker *worker, const RootMove *move, Draft draft,
                     Score bar);

/* Takes the move at place `index` of the ranking up to `place`. */
void root_move_up(Root *root, int32_t index, int32_t place);

/* Writes up to `wanted` of root->lines and returns how many. `finished` says that the last
 * iteration was finished: otherwise no line is called exact, as a better move may have been missed.
 */
int32_t root_write_lines(Root *root, int32_t wanted, bool finished);

#endif
