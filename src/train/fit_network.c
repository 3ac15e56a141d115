#include "train/fit_network.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "platform/memory.h"
#include "platform/thread.h"
#include "train/learner.h"
#include "train/progress.h"

/* What a checkpoint holds. */
typedef struct {
    alignas(CACHE_LINE_BYTES) CheckpointMark mark;
    uint64_t lessons_done; /* In all passes together. */
    Learner learner;
} FitState;

/* Each thread, or pupil, trains its own copy of the network on a block of games, and then the
 * copies are averaged. So nothing is shared while they learn, and a fit can be repeated bit for
 * bit. More copies than this would need so high a learning rate that each would diverge. */
enum { COPIES_MAX = 8 };

/* Lessons are shuffled in runs, so that files larger than memory are read in long pieces. */
enum { RUN_LESSONS = 128 };

typedef struct Fitting Fitting;

typedef struct {
    FitState state;
    Block block;
    Fitting *fitting;
    double first_rate; /* At the start of the block, */
    double last_rate;  /* and at its end. */
} Pupil;

struct Fitting {
    const NetworkFit *fit;
    const GameSet *set;
    NetworkName name;
    size_t state_bytes; /* How much of a FitState it uses. */
    Pupil *pupils;
    size_t pupil_count;
    uint32_t *order; /* The lessons to learn from, and then those held out. */
    size_t learning_count;
    Progress progress;
};

static void order_lessons(Fitting *fitting, Random *random)
{
    const size_t count = games_lesson_count(fitting->set);
    const size_t runs = (count + RUN_LESSONS - 1) / RUN_LESSONS;
    uint32_t *const firsts = &fitting->order[count];
    for (uint32_t run = 0; run < runs; run++) {
        const size_t place = random_below(random, run + 1);
        firsts[run] = firsts[place];
        firsts[place] = run * RUN_LESSONS;
    }
    size_t held_out = count;
    fitting->learning_count = 0;
    for (size_t i = 0; i < runs * RUN_LESSONS; i++) {
        const size_t lesson = firsts[i / RUN_LESSONS] + i % RUN_LESSONS;
        if (lesson < count) {
            fitting->order[games_held_out(lesson) ? --held_out : fitting->learning_count++] =
                (uint32_t)lesson;
        }
    }
}

static void plan_block(Pupil *pupil, size_t first, size_t end, Random *random)
{
    Block *const block = &pupil->block;
    block->set = pupil->fitting->set;
    block->order = pupil->fitting->order + first;
    block->game_count = end - first < BLOCK_GAMES ? end - first : BLOCK_GAMES;
    block->random = random_from_seed(random_next(random));
}

/* The rate falls within a block too, which matters when the games fill only a few. */
static void learn_block(void *argument)
{
    enum { STEPS = 16 };
    Pupil *const pupil = argument;
    Block *const block = &pupil->block;
    samples_deal(block);
    for (size_t step = 0; step < STEPS; step++) {
        const double rate =
            pupil->first_rate + (pupil->last_rate - pupil->first_rate) * (double)step / STEPS;
        const size_t first = block->count * step / STEPS;
        learner_descent()(&pupil->state.learner, block->samples + first,
                          block->count * (step + 1) / STEPS - first, (float)rate);
    }
}

static void average_part(void *argument)
{
    const Pupil *const pupil = argument;
    const Fitting *const fitting = pupil->fitting;
    Learner *learners[COPIES_MAX];
    for (size_t i = 0; i < fitting->pupil_count; i++) {
        learners[i] = &fitting->pupils[i].state.learner;
    }
    learner_average(learners, fitting->pupil_count, (size_t)(pupil - fitting->pupils));
}

static void run_pupils(const Fitting *fitting, ThreadMain *work)
{
    Thread *threads[COPIES_MAX] = {NULL};
    for (size_t i = 1; i < fitting->pupil_count; i++) {
        threads[i] = thread_start(work, &fitting->pupils[i]);
    }
    for (size_t i = 0; i < fitting->pupil_count; i++) {
        if (threads[i] != NULL) {
            thread_join(threads[i]);
        } else {
            work(&fitting->pupils[i]);
        }
    }
}

/* Averaging shortens each step, so the rate grows with the number of copies. */
static double rate_after(const Fitting *fitting, uint64_t lessons)
{
    return fitting->fit->rate * sqrt((double)fitting->pupil_count) *
           (1 - (double)lessons / (double)fitting->progress.total);
}

/* A round gives each copy a block. One that a checkpoint already holds is still planned, so that
 * the later ones get the same random numbers. */
static bool learn_pass(Fitting *fitting, int32_t pass, Error *error)
{
    Random random = random_stream(fitting->fit->seed, (uint64_t)pass);
    order_lessons(fitting, &random);
    FitState *const state = &fitting->pupils->state;
    const size_t count = fitting->learning_count;
    const size_t blocks = fitting->pupil_count;
    const size_t rounds = (count + blocks * BLOCK_GAMES - 1) / (blocks * BLOCK_GAMES);
    const uint64_t before = (uint64_t)pass * count;
    for (size_t round = 0; round < rounds; round++) {
        const size_t first = (size_t)((uint64_t)count * round / rounds);
        const size_t length = (size_t)((uint64_t)count * (round + 1) / rounds) - first;
        for (size_t i = 0; i < blocks; i++) {
            Pupil *const pupil = &fitting->pupils[i];
            plan_block(pupil, first + length * i / blocks, first + length * (i + 1) / blocks,
                       &random);
            pupil->first_rate = rate_after(fitting, before + first);
            pupil->last_rate = rate_after(fitting, before + first + length);
        }
        if (before + first + length <= state->lessons_done) {
            continue;
        }
        run_pupils(fitting, learn_block);
        run_pupils(fitting, average_part);
        state->lessons_done = before + first + length;
        progress_show(&fitting->progress, state->lessons_done);
        if (!checkpoint_offer(fitting->fit->checkpoint, &state->mark, fitting->state_bytes,
                              error)) {
            return false;
        }
    }
    return true;
}

static void report_error(Fitting *fitting, int32_t pass, FILE *log)
{
    Random random = random_from_seed(0);
    Pupil *const pupil = fitting->pupils;
    const Block *const block = &pupil->block;
    plan_block(pupil, fitting->learning_count, games_lesson_count(fitting->set), &random);
    samples_deal(&pupil->block);
    if (block->count > 0) {
        const double squares =
            learner_descent()(&pupil->state.learner, block->samples, block->count, 0);
        (void)fprintf(log, "pass %d: off by %.3f discs on %zu held-out positions\n", (int)pass + 1,
                      sqrt(squares / (double)block->count), block->count);
    }
}

static bool is_unfitted(NetworkName name, const int8_t *network)
{
    const NetworkOutput *const output = (const void *)(network + network_rows_bytes(name));
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        if (output->heads[NETWORK_STAGES / 2].curved[lane] != 0) {
            return false;
        }
    }
    return true;
}

static void start_or_resume(Fitting *fitting, const int8_t *network)
{
    const NetworkFit *const fit = fitting->fit;
    Pupil *const pupil = fitting->pupils;
    FitState *const state = &pupil->state;
    Random random = random_from_seed(fit->seed);
    order_lessons(fitting, &random);
    if (checkpoint_restore(fit->checkpoint, &state->mark, fitting->state_bytes)) {
        return;
    }
    if (is_unfitted(fitting->name, network)) {
        learner_randomise(&state->learner, fitting->name, &random);
    } else {
        learner_from_network(&state->learner, fitting->name, network);
    }
    if (!fit->heads_only) {
        plan_block(pupil, 0, fitting->learning_count, &random);
        samples_deal(&pupil->block);
        learner_weigh_rows(&state->learner, &pupil->block);
    }
}

static bool learn(Fitting *fitting, int8_t *network, FILE *log, Error *error)
{
    const NetworkFit *const fit = fitting->fit;
    const FitState *const state = &fitting->pupils->state;
    patterns_prepare(fitting->name);
    fitting->pupils->fitting = fitting;
    start_or_resume(fitting, network);
    for (size_t i = 1; i < fitting->pupil_count; i++) {
        fitting->pupils[i].fitting = fitting;
        memcpy(&fitting->pupils[i].state, state, fitting->state_bytes);
    }
    const uint64_t games = fitting->learning_count;
    fitting->progress =
        progress_start(log, "games learnt", state->lessons_done, (uint64_t)fit->passes * games);
    for (int32_t pass = (int32_t)(state->lessons_done / games); pass < fit->passes; pass++) {
        if (!learn_pass(fitting, pass, error)) {
            return false;
        }
        report_error(fitting, pass, log);
    }
    learner_to_network(&state->learner, network);
    return true;
}

bool fit_network(const NetworkFit *fit, const GameSet *set, int8_t *network, FILE *log,
                 Error *error)
{
    const size_t count = games_lesson_count(set);
    if (count == 0 || count >= INT32_MAX) {
        return FAIL(error, "cannot fit %zu games", count);
    }
    /* A further copy helps only if there is a block of games for it. */
    const size_t copies = (size_t)int_min(int_min((int32_t)fit->threads, COPIES_MAX),
                                          1 + (int32_t)(count / BLOCK_GAMES));
    const NetworkName name = shapes_nearest(&set->rules);
    Fitting fitting = {.fit = fit,
                       .set = set,
                       .name = name,
                       .state_bytes = offsetof(FitState, learner) + learner_bytes(name),
                       .pupils = memory_reserve(copies * sizeof(Pupil)),
                       .pupil_count = copies,
                       .order = calloc(count + count / RUN_LESSONS + 1, sizeof(uint32_t))};
    const bool done = fitting.pupils != NULL && fitting.order != NULL
                          ? learn(&fitting, network, log, error)
                          : FAIL(error, "not enough memory to fit");
    free(fitting.order);
    memory_release(fitting.pupils, copies * sizeof(Pupil));
    return done;
}
