/* descent.c - stochastic gradient descent, a sample at a time. Compiled for each instruction set;
 * the loops have fixed lengths so that the compiler vectorises them.
 */
#include "board/variant.h"
#include "eval/one_view.h"
#include "train/learner.h"

#define descend VARIANT_NAME(descend)
LearnerDescent descend;

enum { LINE_FLOATS = CACHE_LINE_BYTES / sizeof(float), VIEWS = 2 };

/* The heads are used by far more samples than any row, and so take smaller steps. */
static const float SHARED_RATE = 0.01F;
static const float STAGE_RATE = 0.2F;

/* Errors are clipped to this, in the learner's units, so that an outlier takes no huge step. */
static const float ERROR_MAX = 0.6F;

/* Each view is also drawn towards the other, so that one is nearly as good as both. */
static const float AGREEMENT = 0.2F;

typedef struct {
    alignas(CACHE_LINE_BYTES) float of[NETWORK_WIDTH];
} Vector;

/* The values of one view's forward pass, which the gradient needs. */
typedef struct {
    Vector sums[ROTATION_COUNT];
    Vector lanes;
    Vector slopes; /* Of the output, with respect to each lane. */
    float output;
} Trace;

static ALWAYS_INLINE float clip(float value, float low, float high)
{
    value = value > low ? value : low;
    return value < high ? value : high;
}

static ALWAYS_INLINE void find_rows(NetworkName name, const View *view, RowOffsets out[VIEWS])
{
    const View mirrored = view_mirrored(name, view);
    view_find_rows(name, view, &out[0]);
    view_find_rows(name, &mirrored, &out[1]);
}

static ALWAYS_INLINE size_t turned(size_t quarter, size_t rotation)
{
    return (quarter + rotation) % ROTATION_COUNT * NETWORK_QUARTER;
}

static ALWAYS_INLINE void sum_rows(const Learner *learner, const LearnerHead *head,
                                   const RowOffsets *offsets, Trace *restrict trace)
{
    const float most = learner->sum_max;
    for (size_t quarter = 0; quarter < ROTATION_COUNT; quarter++) {
        for (size_t i = 0; i < NETWORK_QUARTER; i++) {
            trace->lanes.of[turned(quarter, 0) + i] = head->bias[i];
        }
    }
    UNROLLED
    for (size_t rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        Vector *const sum = &trace->sums[rotation];
        for (size_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            float total = 0;
            UNROLLED
            for (size_t shape = 0; shape < SHAPE_COUNT; shape++) {
                total += learner->rows[offsets->of[shape * ROTATION_COUNT + rotation] + lane];
            }
            sum->of[lane] = total;
        }
        UNROLLED
        for (size_t quarter = 0; quarter < ROTATION_COUNT; quarter++) {
            for (size_t i = 0; i < NETWORK_QUARTER; i++) {
                trace->lanes.of[turned(quarter, rotation) + i] +=
                    clip(sum->of[turned(quarter, 0) + i], -most, most);
            }
        }
    }
}

static ALWAYS_INLINE void predict(const LearnerHead *head, Trace *restrict trace)
{
    float parts[NETWORK_QUARTER] = {0};
    for (size_t first = 0; first < NETWORK_WIDTH; first += NETWORK_QUARTER) {
        for (size_t i = 0; i < NETWORK_QUARTER; i++) {
            const float x = trace->lanes.of[first + i];
            const float clipped = clip(x, 0, 1);
            parts[i] += head->curved[i] * clipped * clipped + head->straight[i] * x;
            trace->slopes.of[first + i] =
                head->straight[i] + (x < 1 ? 2.0F : 0.0F) * head->curved[i] * clipped;
        }
    }
    trace->output = head->offset;
    for (size_t i = 0; i < NETWORK_QUARTER; i++) {
        trace->output += parts[i];
    }
}

static ALWAYS_INLINE void add_head(LearnerHead *restrict to, const LearnerHead *from, float times)
{
    for (size_t i = 0; i < NETWORK_QUARTER; i++) {
        to->bias[i] += times * from->bias[i];
        to->curved[i] += times * from->curved[i];
        to->straight[i] += times * from->straight[i];
    }
    to->offset += times * from->offset;
}

static ALWAYS_INLINE void add_head_step(LearnerHead *restrict to, const Trace *trace, float step)
{
    for (size_t first = 0; first < NETWORK_WIDTH; first += NETWORK_QUARTER) {
        for (size_t i = 0; i < NETWORK_QUARTER; i++) {
            const float x = trace->lanes.of[first + i];
            const float clipped = clip(x, 0, 1);
            to->bias[i] += step * trace->slopes.of[first + i];
            to->curved[i] += step * clipped * clipped;
            to->straight[i] += step * x;
        }
    }
    to->offset += step;
}

static ALWAYS_INLINE void teach_row(float *restrict row, const Vector *slopes, float step)
{
    UNROLLED
    for (size_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        row[lane] += step * slopes->of[lane];
    }
}

/* It also prefetches the rows of the `next` sample. */
static ALWAYS_INLINE void teach_rows(Learner *learner, const RowOffsets *offsets,
                                     const RowOffsets *next, const Trace *trace, float step)
{
    const float most = learner->sum_max;
    UNROLLED
    for (size_t rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        Vector slopes;
        UNROLLED
        for (size_t quarter = 0; quarter < ROTATION_COUNT; quarter++) {
            for (size_t i = 0; i < NETWORK_QUARTER; i++) {
                const float sum = trace->sums[rotation].of[turned(quarter, 0) + i];
                const float slope = trace->slopes.of[turned(quarter, rotation) + i];
                slopes.of[turned(quarter, 0) + i] = slope * (sum * sum < most * most ? 1.0F : 0.0F);
            }
        }
        for (size_t p = rotation; p < PATTERN_COUNT; p += ROTATION_COUNT) {
            teach_row(&learner->rows[offsets->of[p]], &slopes,
                      step * learner->row_rates[offsets->of[p] / NETWORK_WIDTH]);
            PREFETCH(&learner->row_rates[next->of[p] / NETWORK_WIDTH]);
            UNROLLED
            for (size_t lane = 0; lane < NETWORK_WIDTH; lane += LINE_FLOATS) {
                PREFETCH(&learner->rows[next->of[p] + lane]);
            }
        }
    }
}

/* Returns the error before the step. */
static ALWAYS_INLINE float learn(Learner *learner, const Sample *sample,
                                 const RowOffsets offsets[VIEWS], const RowOffsets next[VIEWS],
                                 float rate)
{
    LearnerHead *const own = &learner->heads[sample->stage];
    LearnerHead head = learner->shared;
    add_head(&head, own, 1);
    Trace traces[VIEWS];
    for (size_t view = 0; view < VIEWS; view++) {
        sum_rows(learner, &head, &offsets[view], &traces[view]);
        predict(&head, &traces[view]);
    }
    const float error = sample->label / LEARNER_UNIT_DISCS - traces[0].output - traces[1].output;

    LearnerHead change = {0};
    for (size_t view = 0; view < VIEWS; view++) {
        const float gap = traces[1 - view].output - traces[view].output;
        const float step = rate * (clip(error, -ERROR_MAX, ERROR_MAX) + AGREEMENT * gap);
        add_head_step(&change, &traces[view], step);
        teach_rows(learner, &offsets[view], &next[view], &traces[view], step);
    }
    add_head(&learner->shared, &change, SHARED_RATE);
    add_head(own, &change, STAGE_RATE);
    return error;
}

double descend(Learner *learner, const Sample *samples, size_t count, float rate)
{
    double squares = 0;
    RowOffsets offsets[2][VIEWS];
    if (count > 0) {
        find_rows(learner->name, &samples[0].view, offsets[0]);
    }
    for (size_t i = 0; i < count; i++) {
        find_rows(learner->name, &samples[i + 1 < count ? i + 1 : i].view, offsets[(i + 1) % 2]);
        const float error = learn(learner, &samples[i], offsets[i % 2], offsets[(i + 1) % 2], rate);
        squares += (double)(error * error);
    }
    return squares * LEARNER_UNIT_DISCS * LEARNER_UNIT_DISCS;
}
