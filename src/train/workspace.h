/* workspace.h - what a step of the trainer works on: its weights, its games and its output. */
#ifndef OUTFLANK_TRAIN_WORKSPACE_H
#define OUTFLANK_TRAIN_WORKSPACE_H

#include "eval/weights.h"
#include "train/checkpoint.h"
#include "train/games.h"
#include "train/settings.h"

typedef struct {
    FILE *out; /* For results. */
    FILE *log; /* For progress. */
} Streams;

typedef struct {
    const Settings *settings;
    Streams streams;
    Weights weights;
    GameSet set;
    OutputFile *output;    /* NULL for a step that only prints. */
    Checkpoint checkpoint; /* Only for WRITES_WEIGHTS_SLOWLY. */

    /* Private. */
    Weights base; /* The weights before those of --weights were laid over them. */
    void *zeros;  /* Stands for each part that has not been fitted. */
    void *fitted; /* Room for any one part. */
} Workspace;

typedef bool Step(Workspace *workspace, Error *error);

typedef enum { WRITES_NOTHING, WRITES_GAMES, WRITES_WEIGHTS, WRITES_WEIGHTS_SLOWLY } Writes;

/* Checks the output, loads the files that `settings` names, runs `step`, and saves the weights that
 * it fitted. */
bool workspace_run(const Settings *settings, Streams streams, Step *step, Writes writes,
                   Error *error);

/* Returns a copy of the part that serves the games, for the step to change. The copy takes that
 * part's place in the weights. A step may take only one. */
void *workspace_take_part(Workspace *workspace, PartKind kind);

/* Returns a checksum of the parts that play under `rules`. */
uint64_t workspace_digest_weights(const Workspace *workspace, const Rules *rules);

#endif
