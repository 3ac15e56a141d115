/* opponent.h - the engine's moves in the terminal game. */
#ifndef OUTFLANK_CLI_PLAY_OPPONENT_H
#define OUTFLANK_CLI_PLAY_OPPONENT_H

#include "cli/play/play.h"

/* Has the engine move for `colour`, whose clock has already run for `waited_s`. */
void opponent_take_turn(Play *play, OutflankColour colour, double waited_s);

#endif
