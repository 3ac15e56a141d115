/* history.h - taking moves back, playing them again, and keeping the game in a file. */
#ifndef OUTFLANK_CLI_PLAY_HISTORY_H
#define OUTFLANK_CLI_PLAY_HISTORY_H

#include "cli/play/play.h"

/* Call after each new move or pass. */
void history_note_move(Play *play);

/* Goes back to before the last move that a person made, and returns whether there was one. */
bool history_undo(Play *play);

/* Reverses one such step, unless a move has been made since. */
bool history_redo(Play *play);

/* Writes the file of --save, if there is one. Reports a failure and returns false. */
bool history_autosave(Play *play);

/* Writes the game to `path`, and says how that went. */
void history_save_as(Play *play, const char *path);

#endif
