/* advice.h - the coach's scores for the moves of a position: solved, the book's, or searched. */
#ifndef OUTFLANK_ENGINE_ADVICE_H
#define OUTFLANK_ENGINE_ADVICE_H

#include "outflank/practice.h"
#include "search/search.h"

/* The coach's last search. A count of 0 means none. */
typedef struct {
    Rules rules;
    Position position;
    int32_t count;
    OutflankAdvisedMove searched[BOARD_SQUARES_MAX]; /* Best first. */
    SearchLine best;
    bool exact;

    OutflankAdvisedMove moves[BOARD_SQUARES_MAX]; /* What was last handed to the caller. */
} Advice;

/* Scores every move of `position`, in which the game is not over. If the book has the move
 * `enough`, which may be SQUARE_NONE, nothing is searched and only the book's moves are listed. */
bool advice_for(Outflank *engine, const Position *position, Square enough,
                const OutflankRequest *request, OutflankAdvice *out);

#endif
