/* weights.h - everything that training learns.
 *
 * Each part is a struct without padding, which weights_file.h stores as it is. A part that is all
 * zeros is valid: it stands for one that has not been fitted.
 */
#ifndef OUTFLANK_EVAL_WEIGHTS_H
#define OUTFLANK_EVAL_WEIGHTS_H

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>

#include "board/rules.h"
#include "eval/static_score.h"
#include "eval/view.h"

enum {
    NETWORK_QUARTER = NETWORK_WIDTH / ROTATION_COUNT,
    NETWORK_STAGES = VIEW_STAGES,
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

/* A network is its rows, of NETWORK_WIDTH bytes each, and then this.
 *
 * The rows of one rotation are added in order, as bytes that saturate, which takes one instruction
 * a row. Each such sum is added to the lanes, turned by a quarter of the width for each rotation.
 *
 * That scores one view of a board. The mean with its mirror image is as good as a network of twice
 * the width, from half the weights. */
typedef struct {
    NetworkHead heads[NETWORK_STAGES];
    int16_t offsets[NETWORK_STAGES];
    int16_t row_shift; /* Rows are shifted left by this as they join the lanes. */
    int16_t mirrored;  /* 0 in version 1, which scores only the first view. */
    int16_t spare;
} NetworkOutput;

enum { NETWORK_BYTES_MAX = SHAPE_ROWS_MAX * NETWORK_WIDTH + (int32_t)sizeof(NetworkOutput) };

static inline size_t network_rows_bytes(NetworkName name)
{
    return (size_t)shapes_row_count(name) * NETWORK_WIDTH;
}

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

    /* The last move of a line is the best of several noisy scores, so a search of odd depth scores
     * too high and one of even depth too low. This bonus for the side to move evens them out. */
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

enum { FORECAST_TERMS_MAX = 32, FORECAST_WEIGHT_MAX = 4095 };

/* The weights of search/standard/forecast_terms.h, which predict the logarithm of a proof's size.
 * Each is a straight line over the number of empties. Only standard 8x8 has them. */
typedef struct {
    int16_t base[FORECAST_TERMS_MAX];
    int16_t growth[FORECAST_TERMS_MAX];
} ForecastModel;

enum { LINEAR_STAGES = 12, LINEAR_FEATURES = 24, LINEAR_SCALE = 8 };

/* A weighted sum of general/linear_features.h. It is all the evaluation that weights of version 1
 * have for other boards and rules. */
typedef struct {
    int16_t weights[LINEAR_STAGES][LINEAR_FEATURES]; /* Score times LINEAR_SCALE. */
} LinearModel;

enum { MIDDLE_GAIN_ONE = 256 };

/* On a board larger than its own, a network does not see the middle. So its score there is raised
 * by a gain, and by a weighted sum of counts in the middle. */
typedef struct {
    LinearModel counts;
    int16_t gains[LINEAR_STAGES];
} Middle;

typedef enum {
    PART_NETWORK,
    PART_CALIBRATION,
    PART_SIGMAS,
    PART_MIDDLE,
    PART_LINEAR, /* If there is one, it plays in place of the network. */
    PART_FORECASTS,
    PART_KINDS,
} PartKind;

typedef struct {
    NetworkName name;
    PartKind kind;
} Part;

enum { PART_COUNT = NETWORK_COUNT * PART_KINDS };

/* Returns each part in turn, for `index` up to PART_COUNT. */
static inline Part part_at(int32_t index)
{
    return (Part){(NetworkName)(index / PART_KINDS), (PartKind)(index % PART_KINDS)};
}

typedef struct NetworkCopy NetworkCopy;

/* It owns none of its parts. */
typedef struct Weights {
    const void *parts[NETWORK_COUNT][PART_KINDS];
    NetworkCopy *network_copy; /* May be NULL. */
} Weights;

/* A network in use: what scoring needs of its parts. */
typedef struct {
    NetworkName name;
    const int8_t *rows;
    const NetworkHead *heads;
    const Calibration *calibration;
    int32_t row_shift;
    bool mirrored;
    Score offsets[NETWORK_STAGES];
} Network;

enum { PART_DIMENSIONS = 4 };

typedef struct {
    const char *name;
    size_t bytes;
    uint32_t dimensions[PART_DIMENSIONS];
} PartForm;

static inline const void *weights_part(const Weights *weights, Part part)
{
    return weights->parts[part.name][part.kind];
}

/* Returns whose parts serve `rules`. */
NetworkName weights_serving(const Weights *weights, const Rules *rules);

/* Readies a network and its patterns. Scores that are `for_search` include the tempo. */
Network weights_network(const Weights *weights, NetworkName name, bool for_search);

/* Returns whether a network has such a part. Only those that serve larger boards have a Middle, and
 * only 8x8 has forecasts. */
bool weights_part_exists(Part part);

/* Returns the rules that a part is kept under. */
Rules weights_part_rules(Part part);

PartForm weights_part_form(Part part);

/* Replaces a part. A new network replaces a linear model too, and has no calibration until it is
 * given its own. */
void weights_set_part(Weights *weights, Part part, const void *bytes);

/* Returns whether the part's values keep the evaluation's sums from overflowing. */
bool weights_part_is_sound(const Weights *weights, Part part);

#endif
