/* play.h - a game in the terminal. */
#ifndef OUTFLANK_CLI_PLAY_H
#define OUTFLANK_CLI_PLAY_H

#include <stdatomic.h>

#include "cli/invocation.h"
#include "protocol/input.h"

typedef enum { PLAY_GOES_ON, PLAY_RESIGNED, PLAY_LEFT } PlayState;

typedef struct {
    const Invocation *invocation;
    Outflank *engine;
    bool is_person[2]; /* By colour. */
    PlayState state;
    atomic_bool interrupted; /* By Ctrl-C, which leaves the game. */
    bool unsaved;            /* The last attempt to --save failed. */
    Input input;
    Text out;
} Play;

/* Sends what has been written to `play->out`. If nobody reads it, the game is left. */
void play_flush(Play *play);

/* Talks to the person whose turn it is, until the game has changed or ended. */
void play_ask_person(Play *play, OutflankColour colour);

#endif
