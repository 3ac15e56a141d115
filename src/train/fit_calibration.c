#include "train/fit_calibration.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "eval/one_view.h"
#include "platform/memory.h"
#include "train/analyst.h"
#include "train/samples.h"

/* ---- The doubt ----
 *
 * The error is taken to follow a Laplace distribution, whose scale b is e to a linear function of
 * the lanes. Stochastic gradient descent then minimises log b + |error| / b. */

/* The quarters of the lanes share their weights, so that the doubt is alike in every rotation. */
enum {
    FEATURES = 2 * NETWORK_QUARTER,
    BAND_EMPTIES = 6,
    BANDS = NETWORK_STAGES / BAND_EMPTIES + 1
};

static const float RATE = 0.002F;
static const float SHARED_RATE = 0.5F;
static const float BIAS_RATE = 0.001F;
static const float PULL_MAX = 6; /* Errors are clipped to so many times b. */

/* Stages are grouped in bands. A band's weights are the sum of its own and the shared ones. */
typedef struct {
    Block block;
    uint32_t order[BLOCK_GAMES];
    float shared[FEATURES];
    float bands[BANDS][FEATURES];
    float offsets[NETWORK_STAGES];
    float biases[NETWORK_STAGES]; /* The mean error, which the tempo corrects. */

    /* Of the latest block. */
    double log_sums[NETWORK_STAGES];
    double error_sums[NETWORK_STAGES];
    double counts[NETWORK_STAGES];
    double losses;
} Fitting;

/* Returns the score of one view in discs, and adds half of its lanes to `features`. */
static float read_view(const Network *network, int32_t stage, const View *view,
                       float features[FEATURES])
{
    const NetworkHead *const head = &network->heads[stage];
    RowOffsets offsets;
    int16_t lanes[NETWORK_WIDTH];
    view_find_rows(network->name, view, &offsets);
    network_lanes(network, head, &offsets, lanes);

    NetworkSums sums = {0, 0, 0};
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        const int32_t squared = network_curve(lanes[lane]);
        sums.curved += squared * head->curved[lane];
        sums.straight += lanes[lane] * head->straight[lane];
        features[lane % NETWORK_QUARTER] += (float)squared / NETWORK_CURVE_ONE / 2;
        features[NETWORK_QUARTER + lane % NETWORK_QUARTER] += (float)lanes[lane] / NETWORK_ONE / 2;
    }
    return (float)(network_score(sums) + network->offsets[stage]) / SCORE_DISC;
}

/* Returns the network's error on `sample`, in discs. */
static float read_sample(const Network *network, const Sample *sample, float features[FEATURES])
{
    const View mirrored = view_mirrored(network->name, &sample->view);
    const float first = read_view(network, sample->stage, &sample->view, features);
    const float second =
        read_view(network, sample->stage, network->mirrored ? &mirrored : &sample->view, features);
    return (first + second) / 2 - sample->label;
}

static void learn_sample(Fitting *fitting, const Network *network, const Sample *sample, float rate)
{
    float features[FEATURES] = {0};
    const float miss = read_sample(network, sample, features) - fitting->biases[sample->stage];
    const float error = fabsf(miss);
    fitting->biases[sample->stage] += BIAS_RATE * miss;
    float *const band = fitting->bands[sample->stage / BAND_EMPTIES];
    float log_scale = fitting->offsets[sample->stage];
    for (int32_t i = 0; i < FEATURES; i++) {
        log_scale += (fitting->shared[i] + band[i]) * features[i];
    }
    const float ratio = error * expf(-log_scale);
    const float step = rate * (fminf(ratio, PULL_MAX) - 1);
    for (int32_t i = 0; i < FEATURES; i++) {
        fitting->shared[i] += step * SHARED_RATE * features[i];
        band[i] += step * features[i];
    }
    fitting->offsets[sample->stage] += step;

    fitting->log_sums[sample->stage] += (double)log_scale;
    fitting->error_sums[sample->stage] += (double)error;
    fitting->counts[sample->stage]++;
    fitting->losses += (double)(log_scale + ratio);
}

static void learn_block(Fitting *fitting, const Network *network, double done, double share)
{
    const Block *const block = &fitting->block;
    fitting->losses = 0;
    for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
        fitting->log_sums[stage] = fitting->error_sums[stage] = fitting->counts[stage] = 0;
    }
    for (size_t i = 0; i < block->count; i++) {
        const double left = 1 - done - share * (double)i / (double)block->count;
        learn_sample(fitting, network, &block->samples[i], RATE * (float)(left * left));
    }
}

/* Each sample's loss was taken before learning from it, so this is as good as a held-out figure. */
static void report(const Fitting *fitting, FILE *out)
{
    double plain_losses = 0;
    for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
        const double count = fitting->counts[stage];
        plain_losses += fitting->error_sums[stage] > 0
                            ? count * (log(fitting->error_sums[stage] / count) + 1)
                            : 0;
    }
    (void)fprintf(out, "the doubt gains %.4f nats a position over one scale for each stage\n",
                  (plain_losses - fitting->losses) / fmax((double)fitting->block.count, 1));
}

static double clamp(double value, double most)
{
    return fmin(fmax(value, -most), most);
}

/* A stage's usual doubt becomes 0, since the sigmas already say how large errors are there. */
static void write_doubt(const Fitting *fitting, Calibration *calibration)
{
    const double scale = (double)DOUBT_DOUBLING * DOUBT_SUM_STEP / log(2);
    for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
        const float *const band = fitting->bands[stage / BAND_EMPTIES];
        const bool seen = fitting->counts[stage] > 0;
        DoubtHead *const head = &calibration->doubt_heads[stage];
        for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            const int32_t own = lane % NETWORK_QUARTER;
            const int32_t other = NETWORK_QUARTER + own;
            const double curved = seen ? (double)(fitting->shared[own] + band[own]) : 0;
            const double straight = seen ? (double)(fitting->shared[other] + band[other]) : 0;
            head->curved[lane] =
                (int16_t)lrint(clamp(curved * scale / NETWORK_CURVE_ONE, DOUBT_HEAD_MAX));
            head->straight[lane] =
                (int16_t)lrint(clamp(straight * scale / NETWORK_ONE, DOUBT_HEAD_MAX));
        }
        const double offset = seen ? (double)fitting->offsets[stage] -
                                         fitting->log_sums[stage] / fitting->counts[stage]
                                   : 0;
        calibration->doubt_offsets[stage] =
            (int16_t)lrint(clamp(offset * scale / DOUBT_SUM_STEP, INT16_MAX));
    }
}

bool fit_doubt(const GameSet *set, uint64_t games, const Network *network, Calibration *calibration,
               FILE *out, Error *error)
{
    Fitting *const fitting = memory_reserve(sizeof *fitting);
    if (fitting == NULL) {
        return FAIL_MEMORY(error);
    }
    const size_t count = games < games_lesson_count(set) ? (size_t)games : games_lesson_count(set);
    const size_t blocks = (count + BLOCK_GAMES - 1) / BLOCK_GAMES;
    Block *const block = &fitting->block;
    block->set = set;
    block->order = fitting->order;
    block->as_searched = true;
    for (size_t number = 0; number < blocks; number++) {
        const size_t first = count * number / blocks;
        block->game_count = count * (number + 1) / blocks - first;
        block->random = random_from_seed(number);
        for (size_t i = 0; i < block->game_count; i++) {
            fitting->order[i] = (uint32_t)(first + i);
        }
        samples_deal(block);
        learn_block(fitting, network, (double)number / (double)blocks, 1 / (double)blocks);
    }
    report(fitting, out);
    write_doubt(fitting, calibration);
    memory_release(fitting, sizeof *fitting);
    return true;
}

/* ---- The tempo ---- */

enum { TABLE_BYTES = 1 << 20, ODD_DEPTH = 3, FEWEST_EMPTIES = 12, FEWEST_DISCS = 8 };

/* The sums for a least-squares line. */
typedef struct {
    double count, x, y, xx, xy;
} Regression;

/* The two searches' leaves have opposite sides to move. A tempo lowers one score and raises the
 * other, so it should be half their gap.
 */
static void add_position(Regression *sums, Analyst *analyst, const Position *position,
                         int32_t empties)
{
    analyst_forget(analyst);
    const Score odd =
        analyst_search(analyst, position, draft_make(empties, ODD_DEPTH, SELECTIVITY_NONE), 0);
    const Score even = analyst_search(analyst, position,
                                      draft_make(empties, ODD_DEPTH + 1, SELECTIVITY_NONE), odd);
    const int32_t size = analyst->rules.size;
    const double x = (view_stage(size, size, empties - ODD_DEPTH) +
                      view_stage(size, size, empties - ODD_DEPTH - 1)) /
                     2.0;
    const double y = (odd - even) / 2.0;
    *sums =
        (Regression){sums->count + 1, sums->x + x, sums->y + y, sums->xx + x * x, sums->xy + x * y};
}

bool fit_tempo(const GameSet *set, int32_t positions, const Weights *weights,
               Calibration *calibration, Error *error)
{
    memset(calibration->tempo, 0, sizeof calibration->tempo);
    Analyst analyst;
    const bool ready = analyst_create(&analyst, weights, &set->rules, TABLE_BYTES);
    Random random = random_from_seed(0);
    Regression sums = {0};
    const int32_t most_empties = rules_squares(&set->rules) - FEWEST_DISCS;
    for (int32_t empties = FEWEST_EMPTIES; ready && empties <= most_empties; empties++) {
        Position position;
        for (int32_t i = 0; i < positions && games_draw_position(set, empties, &random, &position);
             i++) {
            add_position(&sums, &analyst, &position, empties);
        }
    }
    analyst_release(&analyst);

    const double spread = sums.count * sums.xx - sums.x * sums.x;
    for (int32_t stage = 0; spread > 0 && stage < NETWORK_STAGES; stage++) {
        const double slope = (sums.count * sums.xy - sums.x * sums.y) / spread;
        const double tempo = (sums.y + slope * (stage * sums.count - sums.x)) / sums.count;
        calibration->tempo[stage] = (int16_t)lrint(fmin(fmax(tempo, -INT16_MAX), INT16_MAX));
    }
    return ready || FAIL_MEMORY(error);
}
