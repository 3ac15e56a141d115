/* samples.h - labelled boards, dealt from games and scored positions in shuffled blocks. */
#ifndef OUTFLANK_TRAIN_SAMPLES_H
#define OUTFLANK_TRAIN_SAMPLES_H

#include "base/random.h"
#include "eval/view.h"
#include "train/games.h"

typedef struct {
    View view;
    float label; /* Discs. */
    int32_t stage;
} Sample;

/* Large enough that positions of one game seldom come close together. */
enum { BLOCK_GAMES = 16384, BLOCK_SAMPLES = BLOCK_GAMES * 96 };

typedef struct {
    /* What to deal: lessons order[0] to order[game_count - 1], at most BLOCK_GAMES. */
    const GameSet *set;
    const uint32_t *order;
    size_t game_count;
    bool as_searched; /* Label each with its own search's score, and not by games_label(). */
    Random random;
    /* The result. */
    size_t count;
    Sample samples[BLOCK_SAMPLES];
} Block;

/* Requires a board no larger than that of the games' nearest network. */
void samples_deal(Block *block);

#endif
