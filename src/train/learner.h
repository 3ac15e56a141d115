/* learner.h - the network in floating point, and how it learns from samples. */
#ifndef OUTFLANK_TRAIN_LEARNER_H
#define OUTFLANK_TRAIN_LEARNER_H

#include "eval/weights.h"
#include "train/samples.h"

enum { LEARNER_UNIT_DISCS = 16 }; /* What an output of 1.0 means. */

typedef struct {
    alignas(CACHE_LINE_BYTES) float bias[NETWORK_WIDTH];
    float curved[NETWORK_WIDTH];
    float straight[NETWORK_WIDTH];
    float offset;
} LearnerHead;

/* A stage's head is the sum of its own and the shared one, so that all stages teach each other. */
typedef struct {
    alignas(CACHE_LINE_BYTES) float rows[PATTERN_ROWS][NETWORK_WIDTH];
    LearnerHead shared;
    LearnerHead heads[NETWORK_STAGES];
    float row_rates[PATTERN_ROWS]; /* Rare rows take larger steps. */
} Learner;

/* Starts from small random values, alike for rows whose squares are alike. */
void learner_randomise(Learner *learner, Random *random);
void learner_from_network(Learner *learner, const Network *network);
void learner_to_network(const Learner *learner, Network *network);

/* Sets the rows' rates from how often `block` uses each. */
void learner_weigh_rows(Learner *learner, const Block *block);

/* Takes a step of size `rate` on each sample, and returns the sum of squared errors in discs. A
 * rate of 0 only measures. */
typedef double LearnerDescent(Learner *learner, const Sample *samples, size_t count, float rate);

/* Returns the descent compiled for this processor. */
LearnerDescent *learner_descent(void);

#endif
