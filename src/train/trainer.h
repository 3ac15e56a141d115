/* trainer.h - the command line of outflank-train. */
#ifndef OUTFLANK_TRAIN_TRAINER_H
#define OUTFLANK_TRAIN_TRAINER_H

#include "train/workspace.h"

/* Runs the command in `words`, which omit the program's name, and returns the exit status. */
int trainer_run(const char *const words[], size_t count, Streams streams);

#endif
