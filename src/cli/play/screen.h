/* screen.h - what the terminal game shows, apart from the coach's words. */
#ifndef OUTFLANK_CLI_PLAY_SCREEN_H
#define OUTFLANK_CLI_PLAY_SCREEN_H

#include "cli/play/play.h"

/* Sends what has been written to `play->out`. If nobody reads it, the game is left. */
void screen_flush(Play *play);

/* The others write to `play->out`. */
void screen_draw(Play *play);

/* Writes a line such as "Black plays F5". */
void screen_say_move(Play *play, OutflankColour colour, OutflankMove move);

/* Names the loaded game by its number, players, event and date. */
void screen_introduce(Play *play);

void screen_state_rules(Play *play);

/* Gives the result, the coach's total and the transcript. */
void screen_announce_end(Play *play);

#endif
