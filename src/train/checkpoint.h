/* checkpoint.h - saves the state of a long step, so that the same command can go on from there.
 *
 * The file is scratch between two runs of one build, and not a format to keep.
 */
#ifndef OUTFLANK_TRAIN_CHECKPOINT_H
#define OUTFLANK_TRAIN_CHECKPOINT_H

#include <stdatomic.h>

#include "platform/output.h"

/* The first member of every saved state. */
typedef struct {
    uint64_t job; /* A digest of the step's inputs and settings. */
} CheckpointMark;

typedef struct {
    OutputFile *file;
    uint64_t job;
    double saved_s;
    atomic_bool interrupted;
} Checkpoint;

/* From here until checkpoint_finish(), SIGINT, SIGTERM and SIGHUP only ask the step to stop. */
void checkpoint_start(Checkpoint *checkpoint, uint64_t job);

/* Fills in the `bytes` of `state` and returns true, if the file holds them for this job. */
bool checkpoint_restore(Checkpoint *checkpoint, CheckpointMark *state, size_t bytes);

/* Call it wherever the step could go on from `state`. It saves once a minute, and after a signal.
 * Returns false if the step must end: because of that signal, or a failed write. */
bool checkpoint_offer(Checkpoint *checkpoint, CheckpointMark *state, size_t bytes, Error *error);

/* Removes the file if the step's result is `saved`. Returns `saved`, but fails after a signal that
 * came too late to stop the step, so that a recipe stops too. */
bool checkpoint_finish(Checkpoint *checkpoint, bool saved, Error *error);

#endif
