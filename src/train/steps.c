#include "train/steps.h"

#include <string.h>

#include "base/text.h"
#include "eval/weights_file.h"
#include "platform/memory.h"
#include "train/fit_doubt.h"
#include "train/fit_middle.h"
#include "train/fit_network.h"
#include "train/fit_sigmas.h"
#include "train/fit_tempo.h"
#include "train/inspect.h"
#include "train/round_rows.h"
#include "train/scored.h"
#include "train/self_play.h"

/* What a step works on. */
typedef struct {
    const Settings *settings;
    Streams streams;
    Weights weights;
    GameSet set;
    void *zeros;  /* Stands for each part that --weights lacks. */
    void *fitted; /* Room for any one part. */
} Inputs;

typedef bool Work(Inputs *inputs, Error *error);

static bool with_inputs(const Settings *settings, Streams streams, Work *work, Error *error)
{
    Inputs inputs = {.settings = settings,
                     .streams = streams,
                     .zeros = memory_reserve(NETWORK_BYTES_MAX),
                     .fitted = memory_reserve(NETWORK_BYTES_MAX)};
    inputs.set.labelling = (Labelling){(float)settings->lambda, (float)settings->stretch};
    for (int32_t index = 0; index < PART_COUNT; index++) {
        const Part part = part_at(index);
        inputs.weights.parts[part.name][part.kind] = part.kind == PART_LINEAR ? NULL : inputs.zeros;
    }
    WeightsFile file = {0};
    bool done = (inputs.fitted != NULL && inputs.zeros != NULL) || FAIL_MEMORY(error);
    done = done && (settings->weights == NULL ||
                    weights_file_load(settings->weights, &inputs.weights, &file, error));
    for (size_t i = 0; done && i < settings->file_count; i++) {
        const char *const path = settings->files[i];
        done = (games_recognise(path) ? games_load : scored_load)(&inputs.set, path, error);
    }
    done = done && work(&inputs, error);
    games_release(&inputs.set);
    weights_file_release(&file);
    memory_release(inputs.zeros, NETWORK_BYTES_MAX);
    memory_release(inputs.fitted, NETWORK_BYTES_MAX);
    return done;
}

/* Returns a copy of the part that serves the games, which takes its place in the weights. */
static void *take_for_fitting(Inputs *inputs, PartKind kind)
{
    const Part part = {shapes_nearest(&inputs->set.rules), kind};
    memcpy(inputs->fitted, weights_part(&inputs->weights, part), weights_part_form(part).bytes);
    weights_set_part(&inputs->weights, part, inputs->fitted);
    return inputs->fitted;
}

/* Leaves out the parts that know nothing, so that the file replaces no more than it holds. */
static bool save_weights(const Inputs *inputs, Error *error)
{
    Weights known = inputs->weights;
    for (int32_t index = 0; index < PART_COUNT; index++) {
        const Part part = part_at(index);
        const void *const bytes = weights_part(&known, part);
        const bool kept = !inputs->settings->alone && bytes != NULL &&
                          memcmp(bytes, inputs->zeros, weights_part_form(part).bytes) != 0;
        known.parts[part.name][part.kind] = kept || bytes == inputs->fitted ? bytes : NULL;
    }
    return weights_file_save(inputs->settings->out, &known, error);
}

static bool play(Inputs *inputs, Error *error)
{
    const Settings *const settings = inputs->settings;
    const SelfPlay job = {.rules = rules_preset(settings->preset, (int32_t)settings->size),
                          .effort = {(int32_t)settings->depth, (int32_t)settings->empties},
                          .mix = {(uint32_t)settings->styled, (uint32_t)settings->loose},
                          .games = (uint64_t)settings->games,
                          .seed = (uint64_t)settings->seed,
                          .shard = settings->shard,
                          .threads = (uint32_t)settings->threads};
    return self_play_run(&job, &inputs->weights, settings->out, inputs->streams.log, error);
}

static bool fit(Inputs *inputs, Error *error)
{
    const Settings *const settings = inputs->settings;
    const NetworkName name = shapes_nearest(&inputs->set.rules);
    if (inputs->set.rules.size > shapes_of(name)->size) {
        inputs->weights.parts[name][PART_LINEAR] = NULL;
        Middle *const middle = take_for_fitting(inputs, PART_MIDDLE);
        return fit_middle(&inputs->set, &inputs->weights, middle, error) &&
               save_weights(inputs, error);
    }
    int8_t *const network = take_for_fitting(inputs, PART_NETWORK);
    Text checkpoint = {0};
    text_printf(&checkpoint, "%s.checkpoint", settings->out);
    const NetworkFit job = {.passes = (int32_t)settings->passes,
                            .rate = settings->rate,
                            .heads_only = settings->heads,
                            .seed = (uint64_t)settings->seed,
                            .threads = (uint32_t)settings->threads,
                            .checkpoint = text_string(&checkpoint)};
    const bool done = fit_network(&job, &inputs->set, network, inputs->streams.log, error);
    text_release(&checkpoint);
    return done && save_weights(inputs, error);
}

static bool check_own_size(const Inputs *inputs, Error *error)
{
    const int32_t size = shapes_of(shapes_nearest(&inputs->set.rules))->size;
    return inputs->set.rules.size == size ||
           FAIL(error, "for the network of these rules, this step needs games of size %d",
                (int)size);
}

/* Rounding changes the scores so little that the network keeps its calibration. */
static bool round_network(Inputs *inputs, Error *error)
{
    const Settings *const settings = inputs->settings;
    const Part calibration = {shapes_nearest(&inputs->set.rules), PART_CALIBRATION};
    const void *const kept = weights_part(&inputs->weights, calibration);
    int8_t *const network = take_for_fitting(inputs, PART_NETWORK);
    weights_set_part(&inputs->weights, calibration, kept);
    const Rounding job = {.games = (uint64_t)settings->games,
                          .coarseness = (int32_t)settings->coarseness,
                          .seed = (uint64_t)settings->seed};
    return check_own_size(inputs, error) &&
           round_rows(&job, &inputs->set, &inputs->weights, network, error) &&
           save_weights(inputs, error);
}

static bool calibrate(Inputs *inputs, Error *error)
{
    const Settings *const settings = inputs->settings;
    const NetworkName name = shapes_nearest(&inputs->set.rules);
    if (!check_own_size(inputs, error)) {
        return false;
    }
    const Network network = weights_network(&inputs->weights, name, false);
    Calibration *const calibration = take_for_fitting(inputs, PART_CALIBRATION);
    return fit_doubt(&inputs->set, (uint64_t)settings->games, &network, calibration,
                     inputs->streams.log, error) &&
           fit_tempo(&inputs->set, (int32_t)settings->positions, &inputs->weights, calibration,
                     error) &&
           save_weights(inputs, error);
}

static bool margins(Inputs *inputs, Error *error)
{
    const Settings *const settings = inputs->settings;
    const SigmaFit job = {.positions = (int32_t)settings->positions,
                          .depth = (int32_t)settings->depth,
                          .empties = (int32_t)settings->empties,
                          .seed = (uint64_t)settings->seed};
    Sigmas *const sigmas = take_for_fitting(inputs, PART_SIGMAS);
    return fit_sigmas(&job, &inputs->set, &inputs->weights, sigmas, error) &&
           save_weights(inputs, error);
}

static bool print_error(Inputs *inputs, Error *error)
{
    (void)error;
    inspect_error(&inputs->set, &inputs->weights, inputs->streams.out);
    return true;
}

static bool print_positions(Inputs *inputs, Error *error)
{
    (void)error;
    inspect_positions(&inputs->set, (int32_t)inputs->settings->empties,
                      (uint64_t)inputs->settings->positions, inputs->settings->json,
                      inputs->streams.out);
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

bool step_round(const Settings *settings, Streams streams, Error *error)
{
    return with_inputs(settings, streams, round_network, error);
}

bool step_calibrate(const Settings *settings, Streams streams, Error *error)
{
    return with_inputs(settings, streams, calibrate, error);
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
