/* referee.h - plays one game between two engines, checking every move and keeping both clocks. */
#ifndef OUTFLANK_MATCH_REFEREE_H
#define OUTFLANK_MATCH_REFEREE_H

#include "match/opening.h"
#include "match/player.h"

typedef struct {
    Outcome outcome;
    Opening opening;
    Transcript transcript; /* The opening's moves included. */
    Error detail;          /* What the loser did, after a forfeit. */
} PlayedGame;

/* Starts an engine, greets it and sets up a game from `opening`, to show that it can play this
 * match at all. */
bool referee_admit(Player *player, const Opening *opening, Error *error);

/* Plays game number `game->outcome.game` from `game->opening`, and fills in the rest of `game`.
 * An engine at fault is dismissed, and launched again by the next call. Returns false, with no
 * result, when the match cannot go on: an engine cannot be launched or refuses the settings, or
 * `judge` fails. That is from judge_for_endings(), and may be NULL if nothing is adjudicated. */
bool referee_play(Player players[SIDE_COUNT], Outflank *judge, PlayedGame *game, Error *error);

/* Puts the name of `player` before the message of `error`, and returns false. */
bool referee_blame(const Player *player, Error *error);

#endif
