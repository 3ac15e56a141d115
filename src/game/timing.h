/* timing.h - a game's clocks: those that run, and the times that its tree records. */
#ifndef OUTFLANK_GAME_TIMING_H
#define OUTFLANK_GAME_TIMING_H

#include "game/game.h"

/* Restarts both clocks, in the past states too, so that an undo cannot bring back the old ones.
 *
 * A file can hold only one time control. So a loaded game keeps its recorded times until its main
 * line goes on under the new control, and gets them back if that move is removed. */
void game_set_time_control(Game *game, const TimeControl *control);

/* Takes the control and the clocks of the line on the board from the recorded times. */
void game_restore_clocks(Game *game);

/* See clock_report() and clock_charge(). Charge a move after playing it. */
void game_report_time(Game *game, Colour colour, double remaining_s, int32_t count);
void game_charge_time(Game *game, Colour colour, double spent_s, double lag_s);

/* Returns whether a flag is down, and if so whose fell first. That outranks the board. */
bool game_lost_on_time(const Game *game, Colour *loser);

/* Works out each move's time used from the clock left, or the reverse, where one is known. */
void game_complete_times(Game *game);

/* ---- For the other files of this folder ---- */

/* Makes the control the recorded one, and forgets the times, which were measured against another.
 */
void game_record_control(Game *game);

/* Starts recording the clock of a move that was just added, if it continues the main line. */
void game_time_new_move(Game *game);

/* Call when the node `retimed_at` has been removed. */
void game_bring_back_times(Game *game);

static inline void game_carry_clocks(GameState *to, const GameState *from)
{
    to->clocks[COLOUR_BLACK] = from->clocks[COLOUR_BLACK];
    to->clocks[COLOUR_WHITE] = from->clocks[COLOUR_WHITE];
    to->first_to_fall = from->first_to_fall;
}

#endif
