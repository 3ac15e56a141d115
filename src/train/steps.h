/* steps.h - the trainer's commands. Results go to `out` and progress to `log`. */
#ifndef OUTFLANK_TRAIN_STEPS_H
#define OUTFLANK_TRAIN_STEPS_H

#include "train/settings.h"

typedef struct {
    FILE *out;
    FILE *log;
} Streams;

typedef bool Step(const Settings *settings, Streams streams, Error *error);

Step step_play, step_fit, step_round, step_calibrate, step_margins, step_error, step_positions;

#endif
