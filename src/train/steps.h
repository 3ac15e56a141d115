/* steps.h - the trainer's commands, each of which turns its flags into one job. */
#ifndef OUTFLANK_TRAIN_STEPS_H
#define OUTFLANK_TRAIN_STEPS_H

#include "train/workspace.h"

Step step_play, step_fit, step_round, step_calibrate, step_margins, step_forecasts, step_error,
    step_positions;

#endif
