/* spread.h - what the true result of a position may be, as a chance for each. */
#ifndef OUTFLANK_BOOK_SPREAD_H
#define OUTFLANK_BOOK_SPREAD_H

#include "book/node.h"

/* Results are two discs apart. Only so many around a score are likely enough to keep. */
enum { SPREAD_STEPS = 8 };

typedef struct {
    Score lowest;
    float at_most[SPREAD_STEPS]; /* The chance for `lowest`, and for each result above it. */
} Spread;

/* Returns the chances for `board`, given that a search of `draft` has scored it so. */
Spread spread_of_score(Board board, Score score, BookDraft draft);

/* Returns the same for the other side. */
Spread spread_negated(const Spread *spread);

/* Returns the same, with its steps around `score`. */
Spread spread_centred(const Spread *spread, Score score);

/* Makes `best` the better of itself and `rival`, whose errors are taken to be independent. Returns
 * by how much that raises its mean, in the units of a Score. */
float spread_take_better(Spread *best, const Spread *rival);

#endif
