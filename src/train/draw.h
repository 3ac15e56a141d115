/* draw.h - random positions from games, like those that a search meets. */
#ifndef OUTFLANK_TRAIN_DRAW_H
#define OUTFLANK_TRAIN_DRAW_H

#include "base/random.h"
#include "train/games.h"

/* Finds a game's position at `empties` with a move to make. Half the time its last move is random.
 * Returns false if the games seem to hold none. */
bool draw_position(const GameSet *set, int32_t empties, Random *random, Position *out);

#endif
