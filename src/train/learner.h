/* learner.h - the network in floating point, and how it learns from samples. */
#ifndef OUTFLANK_TRAIN_LEARNER_H
#define OUTFLANK_TRAIN_LEARNER_H

#include "eval/weights.h"
#include "train/samples.h"

enum { LEARNER_UNIT_DISCS = 16 }; /* What an output of 1.0 means. */

/* Each quarter of the lanes has the same head, so a board scores alike in every rotation. It gives
 * half of a view's score, and the two views are added. */
typedef struct {
    alignas(CACHE_LINE_BYTES) float bias[NETWORK_QUARTER];
    float curved[NETWORK_QUARTER];
    float straight[NETWORK_QUARTER];
    float offset;
} LearnerHead;

/* A stage's head is the sum of its own and the shared one, so that each stage learns from all. */
typedef struct {
    NetworkName name;
    int16_t row_shift;
    float sum_max;                   /* Where a rotation's bytes saturate. */
    float row_rates[SHAPE_ROWS_MAX]; /* Rare rows take larger steps. */
    LearnerHead shared;
    LearnerHead heads[NETWORK_STAGES];
    alignas(CACHE_LINE_BYTES) float rows[SHAPE_ROWS_MAX * NETWORK_WIDTH];
} Learner;

/* Returns how much of a Learner a network uses. */
static inline size_t learner_bytes(NetworkName name)
{
    return offsetof(Learner, rows) + network_rows_bytes(name) * sizeof(float);
}

/* Starts from small random values, alike for rows whose squares are alike. */
void learner_randomise(Learner *learner, NetworkName name, Random *random);

/* These convert from and to the integer form, which is a PART_NETWORK of the weights. */
void learner_from_network(Learner *learner, NetworkName name, const int8_t *network);
void learner_to_network(const Learner *learner, int8_t *network);

/* Sets the rows' rates from how often `block` uses each. Until then, only the heads learn. */
void learner_weigh_rows(Learner *learner, const Block *block);

/* Replaces the weights of `count` learners by their mean. A call does only part `index` of `count`,
 * so that threads can share the work. */
void learner_average(Learner *const *learners, size_t count, size_t index);

/* Takes a step of size `rate` on each sample, and returns the sum of squared errors in discs. A
 * rate of 0 only measures. */
typedef double LearnerDescent(Learner *learner, const Sample *samples, size_t count, float rate);

/* Returns the descent compiled for this processor. */
LearnerDescent *learner_descent(void);

#endif
