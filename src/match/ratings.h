/* ratings.h - Elo ratings fitted to all the games of a tournament.
 *
 * They are the likeliest under the logistic (Bradley-Terry) model, with a draw as half a win, and
 * their mean is 0. The intervals take each pairing's variance from its pairs of games.
 */
#ifndef OUTFLANK_MATCH_RATINGS_H
#define OUTFLANK_MATCH_RATINGS_H

#include "match/scoreboard.h"

/* Fills in a rating for each engine: NaN for one that no games link to the first that has played.
 * A clean sweep that would make a rating infinite counts as if one game had been drawn. */
bool ratings_fit(const Scoreboard *board, Estimate *ratings, Error *error);

#endif
