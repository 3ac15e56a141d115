/* handlers.h - the NBoard lines, by the file that answers them. None knows a rule of the game. */
#ifndef OUTFLANK_PROTOCOL_NBOARD_HANDLERS_H
#define OUTFLANK_PROTOCOL_NBOARD_HANDLERS_H

#include "protocol/nboard/call.h"

/* admin.c */
NboardHandler nboard_greet, nboard_set_depth, nboard_ping, nboard_learn;

/* game.c */
NboardHandler nboard_set_game, nboard_move;

/* search.c */
NboardHandler nboard_go, nboard_hint, nboard_analyze;

#endif
