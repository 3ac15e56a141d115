/* dialect.h - what the protocols that a player may speak have in common. */
#ifndef OUTFLANK_MATCH_DIALECT_H
#define OUTFLANK_MATCH_DIALECT_H

#include "match/player.h"

/* Calls `send` with each set-up command, until one fails. */
bool dialect_send_setup(Player *player, bool (*send)(Player *player, const char *command));

/* Keeps `text` as the score of `turn`, if it can be one. */
void dialect_take_score(const char *text, Turn *turn);

/* Returns how long a move may take. */
double dialect_move_limit_s(const Player *player, const Clock *clock);

#endif
