#include "train/fit_network.h"

#include <math.h>
#include <stdlib.h>

#include "platform/file.h"
#include "platform/memory.h"
#include "platform/thread.h"
#include "train/files.h"
#include "train/learner.h"
#include "train/progress.h"

/* Scratch between two runs of one command, not a format to keep. */
typedef struct {
    alignas(CACHE_LINE_BYTES) uint64_t job; /* A digest of the data and the settings. */
    int32_t passes_done;
    Learner learner;
} Checkpoint;

typedef struct {
    Checkpoint state;
    Block blocks[2];
    const NetworkFit *fit;
    const GameSet *set;
    uint32_t *order; /* The games to learn from, and then those held out. */
    size_t learning_count;
    Progress progress;
} Fitting;

static void order_games(Fitting *fitting, Random *random)
{
    size_t learning = 0;
    size_t held_out = games_lesson_count(fitting->set);
    for (uint32_t game = 0; game < games_lesson_count(fitting->set); game++) {
        if (games_held_out(game)) {
            fitting->order[--held_out] = game;
        } else {
            const size_t place = random_below(random, (uint32_t)learning + 1);
            fitting->order[learning++] = fitting->order[place];
            fitting->order[place] = game;
        }
    }
    fitting->learning_count = learning;
}

static Block *plan_block(Fitting *fitting, size_t first, size_t end, Random *random)
{
    Block *const block = &fitting->blocks[first / BLOCK_GAMES % 2];
    block->set = fitting->set;
    block->order = fitting->order + first;
    block->game_count = end - first < BLOCK_GAMES ? end - first : BLOCK_GAMES;
    block->random = random_from_seed(random_next(random));
    return block;
}

/* The rate falls within a block too, which matters when the games fill only a few. */
static void learn_block(Fitting *fitting, const Block *block, uint64_t games_done)
{
    enum { STEPS = 16 };
    for (size_t step = 0; step < STEPS; step++) {
        const double done = (double)games_done + (double)(block->game_count * step) / STEPS;
        const double rate = fitting->fit->rate * (1 - done / (double)fitting->progress.total);
        const size_t first = block->count * step / STEPS;
        learner_descent()(&fitting->state.learner, block->samples + first,
                          block->count * (step + 1) / STEPS - first, (float)rate);
    }
}

static void learn_pass(Fitting *fitting, Random *random)
{
    const size_t count = fitting->learning_count;
    const uint64_t before = (uint64_t)fitting->state.passes_done * count;
    Block *block = plan_block(fitting, 0, count, random);
    samples_deal(block);
    if (before == 0) {
        learner_weigh_rows(&fitting->state.learner, block);
    }
    for (size_t first = 0; first < count; first += BLOCK_GAMES) {
        Block *const next = first + BLOCK_GAMES < count
                                ? plan_block(fitting, first + BLOCK_GAMES, count, random)
                                : NULL;
        Thread *const dealer =
            next != NULL && fitting->fit->threads > 1 ? thread_start(samples_deal, next) : NULL;
        learn_block(fitting, block, before + first);
        progress_show(&fitting->progress, before + first + block->game_count);
        if (dealer != NULL) {
            thread_join(dealer);
        } else if (next != NULL) {
            samples_deal(next);
        }
        if (next == NULL) {
            break;
        }
        block = next;
    }
}

static void report_error(Fitting *fitting, FILE *log)
{
    Random random = random_from_seed(0);
    Block *const block =
        plan_block(fitting, fitting->learning_count, games_lesson_count(fitting->set), &random);
    samples_deal(block);
    if (block->count > 0) {
        const double squares =
            learner_descent()(&fitting->state.learner, block->samples, block->count, 0);
        (void)fprintf(log, "pass %d: off by %.3f discs on %zu held-out positions\n",
                      (int)fitting->state.passes_done, sqrt(squares / (double)block->count),
                      block->count);
    }
}

static bool knows_nothing(const Network *network)
{
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        if (network->heads[NETWORK_STAGES / 2].curved[lane] != 0) {
            return false;
        }
    }
    return true;
}

static void start_or_resume(Fitting *fitting, const Network *network)
{
    const NetworkFit *const fit = fitting->fit;
    Checkpoint *const state = &fitting->state;
    const uint64_t settings = (uint64_t)(fit->rate * 1e9) << 16 ^ (uint64_t)fit->passes;
    const uint64_t job = random_stream(random_stream(fit->seed, settings).state,
                                       fitting->set->plies + fitting->set->scored_count)
                             .state;
    if (files_read_start(fit->checkpoint, state, sizeof *state, NULL) && state->job == job &&
        state->passes_done > 0 && state->passes_done <= fit->passes) {
        patterns_prepare();
        return;
    }
    state->job = job;
    state->passes_done = 0;
    if (knows_nothing(network)) {
        Random random = random_from_seed(fit->seed);
        learner_randomise(&state->learner, &random);
    } else {
        learner_from_network(&state->learner, network);
    }
}

static bool learn(Fitting *fitting, Network *network, FILE *log, Error *error)
{
    const NetworkFit *const fit = fitting->fit;
    Checkpoint *const state = &fitting->state;
    start_or_resume(fitting, network);
    for (bool first = true; state->passes_done < fit->passes; first = false) {
        Random random = random_stream(fit->seed, (uint64_t)state->passes_done);
        order_games(fitting, &random);
        if (first) {
            const uint64_t games = fitting->learning_count;
            fitting->progress =
                progress_start(log, "games learnt", (uint64_t)state->passes_done * games,
                               (uint64_t)fit->passes * games);
        }
        learn_pass(fitting, &random);
        state->passes_done++;
        report_error(fitting, log);
        if (state->passes_done < fit->passes &&
            !file_replace(fit->checkpoint, (const char *)state, sizeof *state, error)) {
            return false;
        }
    }
    learner_to_network(&state->learner, network);
    (void)remove(fit->checkpoint);
    return true;
}

bool fit_network(const NetworkFit *fit, const GameSet *set, Network *network, FILE *log,
                 Error *error)
{
    const size_t count = games_lesson_count(set);
    if (count == 0 || count >= UINT32_MAX) {
        return FAIL(error, "cannot fit %zu games", count);
    }
    Fitting *const fitting = memory_reserve(sizeof *fitting);
    uint32_t *const order = calloc(count, sizeof *order);
    bool done = (fitting != NULL && order != NULL) || FAIL(error, "not enough memory to fit");
    if (done) {
        fitting->fit = fit;
        fitting->set = set;
        fitting->order = order;
        done = learn(fitting, network, log, error);
    }
    free(order);
    memory_release(fitting, sizeof *fitting);
    return done;
}
