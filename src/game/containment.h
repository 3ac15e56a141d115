/* containment.h - whether one game says all that another does. */
#ifndef OUTFLANK_GAME_CONTAINMENT_H
#define OUTFLANK_GAME_CONTAINMENT_H

#include "game/game.h"

/* Returns whether `whole` has the rules and start of `part`, and each tag, move, comment, score,
 * time and result that `part` has, with the same main line and the variations in the same order. */
bool game_contains(const Game *whole, const Game *part);

#endif
