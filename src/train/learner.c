#include "train/learner.h"

#include <math.h>
#include <string.h>

#include "eval/one_view.h"
#include "platform/cpu.h"

/* Chosen by the error on held-out games. */
static const float FIRST_ROW_REACH = 0.005F;
static const float FIRST_BIAS = 0.3F;
static const float FIRST_CURVE = 0.5F;
static const float RARITY_POWER = 0.45F;
static const float RARITY_FLOOR = 1e-3F;

/* The integer weights that stand for 1.0 in a head. */
enum { HEAD_SCALE = 2 * LEARNER_UNIT_DISCS * SCORE_DISC };

static float random_around_zero(Random *random, float reach)
{
    return reach * (float)(2 * random_fraction(random) - 1);
}

/* Each row starts as the sum of a random vector for each of its digits. */
static void randomise_shape(float *rows, uint32_t base, uint32_t count, Random *random)
{
    ASSUME(base > 1);
    for (size_t place = 1; place < count; place *= base) {
        for (size_t code = place; code < base * place; code++) {
            const size_t rest = code % place;
            for (size_t lane = 0; lane < NETWORK_WIDTH; lane++) {
                rows[code * NETWORK_WIDTH + lane] =
                    rest == 0 ? random_around_zero(random, FIRST_ROW_REACH)
                              : rows[(code - rest) * NETWORK_WIDTH + lane] +
                                    rows[rest * NETWORK_WIDTH + lane];
            }
        }
    }
}

static float row_scale(const Learner *learner)
{
    return (float)(NETWORK_ONE >> learner->row_shift);
}

static void clear(Learner *learner, NetworkName name, int16_t row_shift)
{
    memset(learner, 0, learner_bytes(name));
    learner->name = name;
    learner->row_shift = row_shift;
    learner->sum_max = INT8_MAX / row_scale(learner);
}

void learner_randomise(Learner *learner, NetworkName name, Random *random)
{
    clear(learner, name, 0);
    for (int32_t shape = 0; shape < SHAPE_COUNT; shape++) {
        const uint32_t first = shapes_first_row(name, shape);
        randomise_shape(&learner->rows[(size_t)first * NETWORK_WIDTH], shapes_base(name, shape),
                        shapes_first_row(name, shape + 1) - first, random);
    }
    for (int32_t lane = 0; lane < NETWORK_QUARTER; lane++) {
        learner->shared.bias[lane] = FIRST_BIAS;
        learner->shared.curved[lane] = lane % 2 == 0 ? FIRST_CURVE : -FIRST_CURVE;
    }
}

/* In weights of version 1 the quarters of a head differ a little, so their mean is taken. */
void learner_from_network(Learner *learner, NetworkName name, const int8_t *network)
{
    const size_t count = network_rows_bytes(name);
    const NetworkOutput *const output = (const void *)(network + count);
    clear(learner, name, output->row_shift);
    for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
        const NetworkHead *const from = &output->heads[stage];
        LearnerHead *const head = &learner->heads[stage];
        for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            const int32_t i = lane % NETWORK_QUARTER;
            head->bias[i] += (float)from->bias[lane] / NETWORK_ONE / ROTATION_COUNT;
            head->curved[i] += (float)from->curved[lane] / HEAD_SCALE / ROTATION_COUNT;
            head->straight[i] += (float)from->straight[lane] / HEAD_SCALE / ROTATION_COUNT;
        }
        head->offset = (float)output->offsets[stage] / HEAD_SCALE;
    }
    for (size_t i = 0; i < count; i++) {
        learner->rows[i] = (float)network[i] / row_scale(learner);
    }
}

static int16_t quantise(float value, float scale, float most)
{
    return (int16_t)lrintf(fminf(fmaxf(value * scale, -most), most));
}

void learner_to_network(const Learner *learner, int8_t *network)
{
    const size_t count = network_rows_bytes(learner->name);
    NetworkOutput *const output = (void *)(network + count);
    const LearnerHead *const shared = &learner->shared;
    for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
        const LearnerHead *const own = &learner->heads[stage];
        NetworkHead *const head = &output->heads[stage];
        for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            const int32_t i = lane % NETWORK_QUARTER;
            head->bias[lane] =
                quantise(shared->bias[i] + own->bias[i], NETWORK_ONE, NETWORK_HEAD_MAX);
            head->curved[lane] =
                quantise(shared->curved[i] + own->curved[i], HEAD_SCALE, NETWORK_HEAD_MAX);
            head->straight[lane] =
                quantise(shared->straight[i] + own->straight[i], HEAD_SCALE, NETWORK_HEAD_MAX);
        }
        output->offsets[stage] = quantise(shared->offset + own->offset, HEAD_SCALE, INT16_MAX);
    }
    for (size_t i = 0; i < count; i++) {
        network[i] = (int8_t)quantise(learner->rows[i], row_scale(learner), INT8_MAX);
    }
    output->row_shift = learner->row_shift;
    output->mirrored = 1;
}

void learner_weigh_rows(Learner *learner, const Block *block)
{
    float *const rates = learner->row_rates;
    memset(rates, 0, sizeof learner->row_rates);
    for (size_t i = 0; i < block->count; i++) {
        RowOffsets offsets;
        view_find_rows(learner->name, &block->samples[i].view, &offsets);
        for (int32_t pattern = 0; pattern < PATTERN_COUNT; pattern++) {
            rates[offsets.of[pattern] / NETWORK_WIDTH]++;
        }
    }
    /* A row that one sample in a hundred uses has rate 1. */
    for (int32_t row = 0; row < SHAPE_ROWS_MAX; row++) {
        rates[row] =
            powf(100 * rates[row] / (float)(block->count + 1) + RARITY_FLOOR, -RARITY_POWER);
    }
}

/* Averages the `length` floats that lie `offset` bytes into each learner. */
static void average_at(Learner *const *learners, size_t count, size_t offset, size_t length)
{
    float *const mean = (float *)((char *)learners[0] + offset);
    for (size_t other = 1; other < count; other++) {
        const float *const values = (const float *)((const char *)learners[other] + offset);
        const float share = 1 / (float)(other + 1);
        for (size_t i = 0; i < length; i++) {
            mean[i] += share * (values[i] - mean[i]);
        }
    }
    for (size_t other = 1; other < count; other++) {
        memcpy((char *)learners[other] + offset, mean, length * sizeof *mean);
    }
}

/* The heads and the rows are one run of floats, in which padding stays zero. */
void learner_average(Learner *const *learners, size_t count, size_t index)
{
    enum { PIECE_BYTES = 4096 };
    const size_t end = learner_bytes(learners[0]->name);
    for (size_t at = offsetof(Learner, shared) + index * PIECE_BYTES; at < end;
         at += count * PIECE_BYTES) {
        average_at(learners, count, at,
                   (end - at < PIECE_BYTES ? end - at : PIECE_BYTES) / sizeof(float));
    }
}

LearnerDescent portable_descend, avx2_descend, avx512_descend;

LearnerDescent *learner_descent(void)
{
#if defined(OUTFLANK_HAS_X86_VARIANTS)
    if (cpu_supports(ISA_AVX2)) {
        return cpu_supports(ISA_AVX512) ? avx512_descend : avx2_descend;
    }
#endif
    return portable_descend;
}
