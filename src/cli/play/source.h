/* source.h - taking a game, or a part of one, from what --from names. */
#ifndef OUTFLANK_CLI_PLAY_SOURCE_H
#define OUTFLANK_CLI_PLAY_SOURCE_H

#include "cli/play/play.h"

/* Puts the game that the plan asks for on the board. Reports a failure and returns false. */
bool source_load(Play *play);

#endif
