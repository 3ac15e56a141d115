/* descent.c - stochastic gradient descent, a sample at a time. Compiled for each instruction set;
 * the loops have fixed lengths so that the compiler vectorises them.
 */
#include "board/variant.h"
#include "train/learner.h"

#define descend VARIANT_NAME(descend)
LearnerDescent descend;

enum { LINE_FLOATS = CACHE_LINE_BYTES / sizeof(float) };

/* The heads are used by far more samples than any row, and so take smaller steps. */
static const float SHARED_RATE = 0.03F;
static const float STAGE_RATE = 0.5F;
static const float ERROR_MAX = 1.5F; /* A wild label pulls no harder than this. */

typedef struct {
    alignas(CACHE_LINE_BYTES) float of[NETWORK_WIDTH];
} Vector;

static ALWAYS_INLINE float clip(float value, float low, float high)
{
    value = value > low ? value : low;
    return value < high ? value : high;
}

static ALWAYS_INLINE void find_rows(const Learner *learner, const Sample *sample,
                                    uint32_t rows[PATTERN_COUNT])
{
    RowOffsets offsets;
    patterns_read(sample->board.player, sample->board.opponent, &offsets);
    UNROLLED
    for (int32_t pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        rows[pattern] = offsets.of[pattern] / NETWORK_WIDTH;
        UNROLLED
        for (int32_t lane = 0; lane < NETWORK_WIDTH; lane += LINE_FLOATS) {
            PREFETCH(&learner->rows[rows[pattern]][lane]);
        }
    }
}

static ALWAYS_INLINE Vector sum_rows(const Learner *learner, const LearnerHead *head,
                                     const uint32_t *rows)
{
    Vector x;
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        x.of[lane] = learner->shared.bias[lane] + head->bias[lane];
    }
    UNROLLED
    for (int32_t rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        Vector sum;
        for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            float total = 0;
            UNROLLED
            for (int32_t shape = 0; shape < SHAPE_COUNT; shape++) {
                total += learner->rows[rows[rotation * SHAPE_COUNT + shape]][lane];
            }
            sum.of[lane] = total;
        }
        const int32_t turn = rotation * NETWORK_QUARTER;
        for (int32_t lane = 0; lane < NETWORK_WIDTH - turn; lane++) {
            x.of[lane + turn] += sum.of[lane];
        }
        for (int32_t lane = 0; lane < turn; lane++) {
            x.of[lane] += sum.of[lane + NETWORK_WIDTH - turn];
        }
    }
    return x;
}

/* Returns the output, and sets its slope with respect to each lane, twice over so that a turned
 * row can read it without wrapping. */
static ALWAYS_INLINE float predict(const LearnerHead *shared, const LearnerHead *head,
                                   const Vector *x, float slopes[restrict 2 * NETWORK_WIDTH])
{
    Vector parts;
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        const float curved = shared->curved[lane] + head->curved[lane];
        const float straight = shared->straight[lane] + head->straight[lane];
        const float clipped = clip(x->of[lane], 0, 1);
        parts.of[lane] = curved * clipped * clipped + straight * x->of[lane];
        slopes[lane] = slopes[lane + NETWORK_WIDTH] =
            straight + (x->of[lane] < 1 ? 2.0F : 0.0F) * curved * clipped;
    }
    UNROLLED
    for (int32_t half = NETWORK_WIDTH / 2; half > 0; half /= 2) {
        for (int32_t lane = 0; lane < half; lane++) {
            parts.of[lane] += parts.of[lane + half];
        }
    }
    return parts.of[0] + shared->offset + head->offset;
}

static ALWAYS_INLINE void teach_head(LearnerHead *restrict head, const Vector *x,
                                     const float *slopes, float step)
{
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        const float clipped = clip(x->of[lane], 0, 1);
        head->bias[lane] += step * slopes[lane];
        head->curved[lane] += step * clipped * clipped;
        head->straight[lane] += step * x->of[lane];
    }
    head->offset += step;
}

static ALWAYS_INLINE void teach_row(float *restrict row, const float *restrict slopes, float step)
{
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        row[lane] += step * slopes[lane];
    }
}

double descend(Learner *learner, const Sample *samples, size_t count, float rate)
{
    double squares = 0;
    uint32_t rows[2][PATTERN_COUNT]; /* The next sample's rows are fetched during this one. */
    if (count > 0) {
        find_rows(learner, &samples[0], rows[0]);
    }
    for (size_t i = 0; i < count; i++) {
        find_rows(learner, &samples[i + 1 < count ? i + 1 : i], rows[(i + 1) % 2]);
        LearnerHead *const head = &learner->heads[samples[i].stage];
        alignas(CACHE_LINE_BYTES) float slopes[2 * NETWORK_WIDTH];
        const Vector x = sum_rows(learner, head, rows[i % 2]);
        const float error =
            samples[i].label / LEARNER_UNIT_DISCS - predict(&learner->shared, head, &x, slopes);
        squares += (double)(error * error);

        const float step = rate * clip(error, -ERROR_MAX, ERROR_MAX);
        teach_head(&learner->shared, &x, slopes, step * SHARED_RATE);
        teach_head(head, &x, slopes, step * STAGE_RATE);
        UNROLLED
        for (int32_t pattern = 0; pattern < PATTERN_COUNT; pattern++) {
            const uint32_t row = rows[i % 2][pattern];
            teach_row(learner->rows[row], slopes + pattern / SHAPE_COUNT * NETWORK_QUARTER,
                      step * learner->row_rates[row]);
        }
    }
    return squares * LEARNER_UNIT_DISCS * LEARNER_UNIT_DISCS;
}
