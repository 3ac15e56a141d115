#include "train/learner.h"

#include <math.h>
#include <string.h>

#include "platform/cpu.h"

/* Chosen by the error on held-out games. */
static const float FIRST_ROW_REACH = 0.01F;
static const float FIRST_BIAS = 0.3F;
static const float FIRST_CURVE = 0.5F;
static const float RARITY_POWER = 0.45F;
static const float RARITY_FLOOR = 1e-3F;

static float random_around_zero(Random *random, float reach)
{
    return reach * (float)(2 * random_fraction(random) - 1);
}

/* A row is the sum of a vector for each of its discs, negated for the opponent's. */
static void randomise_shape(float (*rows)[NETWORK_WIDTH], uint32_t count, Random *random)
{
    for (uint32_t digit = 1; digit < count; digit *= 3) {
        for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            rows[digit][lane] = random_around_zero(random, FIRST_ROW_REACH);
            rows[2 * digit][lane] = -rows[digit][lane];
        }
        for (uint32_t code = digit; code < 3 * digit; code++) {
            for (int32_t lane = 0; code % digit != 0 && lane < NETWORK_WIDTH; lane++) {
                rows[code][lane] = rows[code - code % digit][lane] + rows[code % digit][lane];
            }
        }
    }
}

void learner_randomise(Learner *learner, Random *random)
{
    patterns_prepare();
    memset(learner, 0, sizeof *learner);
    const uint32_t *const first = pattern_tables.first_row;
    for (int32_t shape = 0; shape < SHAPE_COUNT; shape++) {
        const uint32_t end = shape + 1 < SHAPE_COUNT ? first[shape + 1] : PATTERN_ROWS;
        randomise_shape(&learner->rows[first[shape]], end - first[shape], random);
    }
    /* Like weights in each quarter start the score off the same under rotation. */
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        const float sign = lane % 2 == 0 ? 1.0F : -1.0F;
        learner->shared.bias[lane] = FIRST_BIAS;
        learner->shared.curved[lane] = sign * FIRST_CURVE;
    }
}

/* The integer weights that stand for 1.0. */
enum { HEAD_SCALE = LEARNER_UNIT_DISCS * SCORE_DISC };

void learner_from_network(Learner *learner, const Network *network)
{
    patterns_prepare();
    memset(learner, 0, sizeof *learner);
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
            const NetworkHead *const from = &network->heads[stage];
            LearnerHead *const head = &learner->heads[stage];
            head->bias[lane] = (float)from->bias[lane] / NETWORK_ONE;
            head->curved[lane] = (float)from->curved[lane] / HEAD_SCALE;
            head->straight[lane] = (float)from->straight[lane] / HEAD_SCALE;
            head->offset = (float)network->offsets[stage] / HEAD_SCALE;
        }
    }
    for (int32_t row = 0; row < PATTERN_ROWS; row++) {
        for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            learner->rows[row][lane] =
                (float)network->rows[row * NETWORK_WIDTH + lane] / NETWORK_ONE;
        }
    }
}

static int16_t quantise(float value, float scale, float most)
{
    return (int16_t)lrintf(fminf(fmaxf(value * scale, -most), most));
}

void learner_to_network(const Learner *learner, Network *network)
{
    const LearnerHead *const shared = &learner->shared;
    for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
        const LearnerHead *const own = &learner->heads[stage];
        NetworkHead *const head = &network->heads[stage];
        for (int32_t i = 0; i < NETWORK_WIDTH; i++) {
            head->bias[i] = quantise(shared->bias[i] + own->bias[i], NETWORK_ONE, NETWORK_HEAD_MAX);
            head->curved[i] =
                quantise(shared->curved[i] + own->curved[i], HEAD_SCALE, NETWORK_HEAD_MAX);
            head->straight[i] =
                quantise(shared->straight[i] + own->straight[i], HEAD_SCALE, NETWORK_HEAD_MAX);
        }
        network->offsets[stage] = quantise(shared->offset + own->offset, HEAD_SCALE, INT16_MAX);
    }
    for (int32_t row = 0; row < PATTERN_ROWS; row++) {
        for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            network->rows[row * NETWORK_WIDTH + lane] =
                (int8_t)quantise(learner->rows[row][lane], NETWORK_ONE, INT8_MAX);
        }
    }
}

void learner_weigh_rows(Learner *learner, const Block *block)
{
    float *const rates = learner->row_rates;
    memset(rates, 0, sizeof learner->row_rates);
    for (size_t i = 0; i < block->count; i++) {
        const Board board = block->samples[i].board;
        RowOffsets offsets;
        patterns_read(board.player, board.opponent, &offsets);
        for (int32_t pattern = 0; pattern < PATTERN_COUNT; pattern++) {
            rates[offsets.of[pattern] / NETWORK_WIDTH]++;
        }
    }
    /* A row that one sample in a hundred uses has rate 1. */
    for (int32_t row = 0; row < PATTERN_ROWS; row++) {
        rates[row] =
            powf(100 * rates[row] / (float)(block->count + 1) + RARITY_FLOOR, -RARITY_POWER);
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
