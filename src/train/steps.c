#include "train/steps.h"

#include "base/text.h"
#include "platform/file.h"
#include "train/files.h"
#include "train/fit_linear.h"
#include "train/fit_network.h"
#include "train/fit_sigmas.h"
#include "train/inspect.h"
#include "train/self_play.h"

/* What a step works on. */
typedef struct {
    const Settings *settings;
    Streams streams;
    Weights *weights;
    GameSet set;
} Bench;

typedef bool Work(Bench *bench, Error *error);

static bool with_inputs(const Settings *settings, Streams streams, Work *work, Error *error)
{
    Bench bench = {.settings = settings,
                   .streams = streams,
                   .weights = files_load_weights(settings->weights, error)};
    bool done = bench.weights != NULL;
    for (size_t i = 0; done && i < settings->file_count; i++) {
        done = games_load(&bench.set, settings->files[i], error);
    }
    done = done && work(&bench, error);
    games_release(&bench.set);
    files_release_weights(bench.weights);
    return done;
}

static bool save_weights(const Bench *bench, Error *error)
{
    return file_replace(bench->settings->out, (const char *)bench->weights, sizeof(Weights), error);
}

static LinearModel *model_for_games(Bench *bench)
{
    return &bench->weights->models[weights_nearest_model(&bench->set.rules)];
}

static bool play(Bench *bench, Error *error)
{
    const Settings *const settings = bench->settings;
    const SelfPlay job = {.rules = rules_preset(settings->preset, (int32_t)settings->size),
                          .effort = {(int32_t)settings->depth, (int32_t)settings->empties},
                          .games = (uint64_t)settings->games,
                          .seed = (uint64_t)settings->seed,
                          .shard = settings->shard,
                          .threads = (uint32_t)settings->threads};
    return self_play_run(&job, bench->weights, settings->out, bench->streams.log, error);
}

static bool fit(Bench *bench, Error *error)
{
    const Settings *const settings = bench->settings;
    if (!weights_network_plays(&bench->set.rules)) {
        return fit_linear(&bench->set, model_for_games(bench), error) && save_weights(bench, error);
    }
    Text checkpoint = {0};
    text_printf(&checkpoint, "%s.checkpoint", settings->out);
    const NetworkFit job = {.passes = (int32_t)settings->passes,
                            .rate = settings->rate,
                            .seed = (uint64_t)settings->seed,
                            .threads = (uint32_t)settings->threads,
                            .checkpoint = text_string(&checkpoint)};
    const bool done =
        fit_network(&job, &bench->set, &bench->weights->network, bench->streams.log, error);
    text_release(&checkpoint);
    return done && save_weights(bench, error);
}

static bool margins(Bench *bench, Error *error)
{
    const Settings *const settings = bench->settings;
    const SigmaFit job = {.positions = (int32_t)settings->positions,
                          .depth = (int32_t)settings->depth,
                          .empties = (int32_t)settings->empties,
                          .seed = (uint64_t)settings->seed};
    Sigmas *const sigmas = weights_network_plays(&bench->set.rules)
                               ? &bench->weights->network_sigmas
                               : &model_for_games(bench)->sigmas;
    return fit_sigmas(&job, &bench->set, bench->weights, sigmas, error) &&
           save_weights(bench, error);
}

static bool print_error(Bench *bench, Error *error)
{
    (void)error;
    inspect_error(&bench->set, bench->weights, bench->streams.out);
    return true;
}

static bool print_positions(Bench *bench, Error *error)
{
    (void)error;
    inspect_positions(&bench->set, (int32_t)bench->settings->empties,
                      (uint64_t)bench->settings->positions, bench->streams.out);
    return true;
}

bool step_play(const Settings *settings, Streams streams, Error *error)
{
    return with_inputs(settings, streams, play, error);
}

bool step_fit(const Settings *settings, Streams streams, Error *error)
{
    return with_inputs(settings, streams, fit, error);
}

bool step_margins(const Settings *settings, Streams streams, Error *error)
{
    return with_inputs(settings, streams, margins, error);
}

bool step_error(const Settings *settings, Streams streams, Error *error)
{
    return with_inputs(settings, streams, print_error, error);
}

bool step_positions(const Settings *settings, Streams streams, Error *error)
{
    return with_inputs(settings, streams, print_positions, error);
}
