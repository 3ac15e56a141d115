/* person.h - talking to a person in the terminal game. */
#ifndef OUTFLANK_CLI_PLAY_PERSON_H
#define OUTFLANK_CLI_PLAY_PERSON_H

#include "cli/play/play.h"

/* Takes requests from the person whose turn it is, until the game has changed or ended. */
void person_take_turn(Play *play, OutflankColour colour);

/* The same after the end, until the game goes on, another is wanted or the person leaves. */
void person_ask_what_next(Play *play);

#endif
