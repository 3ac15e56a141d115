/* reach.h - how likely a game is to come to each position of a book.
 *
 * This is the measure for drop-out expansion. Each ply and each disc given up makes a line less
 * likely, so good lines grow deep and poor ones drop out early.
 * It models two kinds of player: Outflank, which nearly always takes the best move, and a person,
 * who tries others too. They make four pairings. In a fifth both sides keep to the principal
 * variation, since the value of the start rests on it. The chances of transpositions add up.
 */
#ifndef OUTFLANK_BOOK_REACH_H
#define OUTFLANK_BOOK_REACH_H

#include "book/moves.h"

typedef enum { CHOOSER_OUTFLANK, CHOOSER_PERSON, CHOOSER_PRINCIPAL, CHOOSERS } Chooser;

typedef struct {
    float chance[CHOOSERS][CHOOSERS]; /* By who is to move, and who waits. */
} Reach;

/* `leaf` is the reach of the position after the leaf, and nothing if there is none. */
typedef void ReachVisitor(const BookNode *node, const BookMoves *moves, Reach here, Reach leaf,
                          void *context);

/* Visits every node, parents first. Fails if memory is short. */
bool reach_visit(const Book *book, ReachVisitor *visit, void *context, Error *error);

/* Returns the chance over all pairings; 1 at the start. */
double reach_total(Reach reach);

/* Returns the part of it in which no person plays: that of the best lines. */
double reach_of_best_play(Reach reach);

#endif
