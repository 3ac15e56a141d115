/* play_game.h - one game of self-play. */
#ifndef OUTFLANK_TRAIN_PLAY_GAME_H
#define OUTFLANK_TRAIN_PLAY_GAME_H

#include "base/random.h"
#include "train/analyst.h"
#include "train/games.h"

typedef struct {
    int32_t depth;
    int32_t exact_empties;
} Effort;

/* Two shares of the games, in percent. A game may be in both. */
typedef struct {
    uint32_t styled; /* Their poor moves are in the players' styles, not random. */
    uint32_t loose;  /* They are not kept close. */
} Mix;

/* Plays a game that depends on `random` alone. `game` needs room for GAME_PLIES_MAX. */
void play_game(Analyst *analyst, Effort effort, Mix mix, Random *random, StoredGame *game);

#endif
