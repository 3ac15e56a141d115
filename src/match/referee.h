/* referee.h - plays one game between two engines, checking every move and keeping both clocks. */
#ifndef OUTFLANK_MATCH_REFEREE_H
#define OUTFLANK_MATCH_REFEREE_H

#include "match/opening.h"
#include "match/player.h"

typedef struct {
    Outcome outcome;
    Opening opening;
    Transcript transcript;             /* The opening's moves included. */
    double seconds[BOARD_SQUARES_MAX]; /* For each of those; NaN in the opening. */
    double scores[BOARD_SQUARES_MAX];  /* The mover's own; NaN if it gave none. */
    Error detail;                      /* What the loser did, after a forfeit. */
} PlayedGame;

/* Starts an engine, greets it and sets up a game from `opening`, to show that it can play this
 * match at all. */
bool referee_admit(Player *player, const Opening *opening, Error *error);

/* Plays game number `game->outcome.game` from `game->opening`, and fills in the rest of `game`.
 * `players` has all the engines, and `judge` is from judge_for_endings(), or NULL if nothing is
 * adjudicated. An engine at fault is dismissed, and launched again for its next game.
 *
 * Returns false, with no result, when the match cannot go on: the judge has failed, the system can
 * start no process, or one of only two engines no longer starts or takes the settings. */
bool referee_play(Player players[], Outflank *judge, PlayedGame *game, Error *error);

/* Puts the name of `player` before the message of `error`, and returns false. */
bool referee_blame(const Player *player, Error *error);

#endif
