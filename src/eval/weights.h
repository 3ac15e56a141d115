/* weights.h - everything that training learns.
 *
 * Each part is a struct without padding, which weights_file.h stores as it is. A part that is all
 * zeros is valid, and knows nothing.
 */
#ifndef OUTFLANK_EVAL_WEIGHTS_H
#define OUTFLANK_EVAL_WEIGHTS_H

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>

#include "board/rules.h"
#include "eval/patterns.h"
#include "eval/static_score.h"

enum {
    NETWORK_QUARTER = NETWORK_WIDTH / ROTATION_COUNT,
    NETWORK_STAGES = 61,     /* By empties; emptier boards use the last. */
    NETWORK_ONE = 256,       /* A lane's value of 1.0. */
    NETWORK_CURVE_SHIFT = 4, /* A lane's square loses so many bits, to fit in 16. */
    NETWORK_CURVE_ONE = NETWORK_ONE * NETWORK_ONE >> NETWORK_CURVE_SHIFT,
    NETWORK_HEAD_MAX = 4095, /* These keep the output's sums within 32 bits. */
    NETWORK_ROW_SHIFT_MAX = 2,
};

/* Turns the lanes x into a score: offset + sum of curved * clip(x, 0, 1)^2 + straight * x. */
typedef struct {
    int16_t bias[NETWORK_WIDTH]; /* Where the lanes start. */
    int16_t curved[NETWORK_WIDTH];
    int16_t straight[NETWORK_WIDTH];
} NetworkHead;

/* The rows of one rotation are added in order, as bytes that saturate, which takes one instruction
 * a row. Each such sum is added to the lanes, turned by a quarter of the width for each rotation.
 *
 * That scores one view of a board. The mean with its mirror image is as good as a network of twice
 * the width, from half the weights. */
typedef struct {
    int8_t rows[PATTERN_ROWS * NETWORK_WIDTH];
    NetworkHead heads[NETWORK_STAGES];
    int16_t offsets[NETWORK_STAGES];
    int16_t row_shift; /* A step of a row is 2 to this power of a lane's steps. */
    int16_t mirrored;  /* 0 for a released network, which scores the first view alone. */
    int16_t spare;
} Network;

enum { DOUBT_SUM_STEP = 1 << 16, DOUBT_HEAD_MAX = 2047 };

/* Weighs the same lanes as a NetworkHead, into one sum of which DOUBT_SUM_STEP is a step of doubt.
 */
typedef struct {
    int16_t curved[NETWORK_WIDTH];
    int16_t straight[NETWORK_WIDTH];
} DoubtHead;

/* What the search knows of a network's errors. It serves only the network that it was fitted to. */
typedef struct {
    DoubtHead doubt_heads[NETWORK_STAGES]; /* A second output; see static_score.h. */
    int16_t doubt_offsets[64];

    /* The last move of a line is the best of several noisy scores, so a search of odd depth is
     * hopeful and one of even depth is gloomy. This bonus for the side to move evens them out. */
    int16_t tempo[64];
} Calibration;

enum { SIGMA_STAGES = 16, SIGMA_DEPTHS = 16, SIGMA_EMPTIES = 32 };

/* How far a deep search's score lies from an estimate of it: the standard deviation, as a Score. */
typedef struct {
    uint16_t from_static;
    uint16_t from_probe;
} Sigma;

/* What ProbCut's margins are made from. Larger indexes use the last entry. */
typedef struct {
    Sigma midgame[SIGMA_STAGES][SIGMA_DEPTHS]; /* By the share of empty squares, and depth. */
    Sigma solving[SIGMA_EMPTIES];
} Sigmas;

enum { LINEAR_STAGES = 12, LINEAR_FEATURES = 24, LINEAR_SCALE = 8 };

/* The evaluation for other boards and rules: a weighted sum of general/linear_features.h. */
typedef struct {
    int16_t weights[LINEAR_STAGES][LINEAR_FEATURES]; /* Score times LINEAR_SCALE. */
} LinearModel;

typedef enum { MODEL_6X6, MODEL_10X10, MODEL_ANTI, MODEL_SIMPLE, MODEL_COUNT } ModelName;

typedef enum {
    PART_NETWORK,
    PART_NETWORK_SIGMAS,
    PART_MODELS, /* For each ModelName, a LinearModel and then its Sigmas. */
    PART_CALIBRATION = PART_MODELS + 2 * MODEL_COUNT,
    PART_COUNT,
} Part;

typedef struct NetworkCopy NetworkCopy;

/* It owns none of its parts. */
typedef struct Weights {
    const void *parts[PART_COUNT];
    NetworkCopy *network_copy; /* May be NULL. */
} Weights;

enum { PART_DIMENSIONS = 4 };

typedef struct {
    const char *name;
    size_t bytes;
    uint32_t dimensions[PART_DIMENSIONS];
} PartForm;

/* Returns whether `rules` are those that the network plays. */
bool weights_network_plays(const Rules *rules);

/* Returns the rules that a linear model is fitted on. */
Rules weights_model_rules(ModelName model);

/* Returns the model fitted on the game most like `rules`. */
ModelName weights_nearest_model(const Rules *rules);

static inline Part weights_model_part(ModelName model)
{
    return (Part)(PART_MODELS + 2 * model);
}

/* Return the parts that serve `rules`: a Network or a LinearModel, and its Sigmas. */
Part weights_evaluation_part(const Rules *rules);
Part weights_sigmas_part(const Rules *rules);

Rules weights_part_rules(Part part);
const PartForm *weights_part_form(Part part);

/* Replaces a part. A new network has no calibration until it is given its own. */
void weights_set_part(Weights *weights, Part part, const void *bytes);

/* Returns whether the part's values keep the evaluation's sums from overflowing. */
bool weights_part_is_sound(const Weights *weights, Part part);

#endif
