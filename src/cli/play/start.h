/* start.h - setting up a game in the terminal: a new one, one to go on with, or an ending. */
#ifndef OUTFLANK_CLI_PLAY_START_H
#define OUTFLANK_CLI_PLAY_START_H

#include "cli/play/play.h"

/* Starts the game that the plan asks for, or another of its kind. Reports a failure and returns
 * false. */
bool start_game(Play *play);

#endif
