/* self_play.h - fills a file with games, on several threads. */
#ifndef OUTFLANK_TRAIN_SELF_PLAY_H
#define OUTFLANK_TRAIN_SELF_PLAY_H

#include "base/parse.h"
#include "train/play_game.h"

typedef struct {
    Rules rules;
    const Weights *weights;
    uint64_t weights_digest;
    Effort effort;
    Mix mix;
    uint64_t games; /* In all shards together. */
    uint64_t seed;
    Shard shard;
    uint32_t threads;
} SelfPlay;

/* Plays those of the shard's games that `output` does not hold yet. Each is written as soon as
 * those before it are, so a signal or a crash costs only the games in progress. The file is the
 * same whatever the threads and interruptions. */
bool self_play_run(const SelfPlay *job, OutputFile *output, FILE *log, Error *error);

#endif
