#include "train/steps.h"

#include "train/fit_calibration.h"
#include "train/fit_forecasts.h"
#include "train/fit_middle.h"
#include "train/fit_network.h"
#include "train/fit_sigmas.h"
#include "train/inspect.h"
#include "train/round_rows.h"
#include "train/self_play.h"

/* Returns the size of the board that the games' network is fitted on. */
static int32_t own_size(const Workspace *workspace)
{
    return shapes_of(shapes_nearest(&workspace->set.rules))->size;
}

static bool check_own_size(const Workspace *workspace, Error *error)
{
    return workspace->set.rules.size == own_size(workspace) ||
           FAIL(error, "for the network of these rules, this step needs games of size %d",
                (int)own_size(workspace));
}

bool step_play(Workspace *workspace, Error *error)
{
    const Settings *const settings = workspace->settings;
    const Rules rules = rules_preset(settings->preset, (int32_t)settings->size);
    const SelfPlay job = {.rules = rules,
                          .weights = &workspace->weights,
                          .weights_digest = workspace_digest_weights(workspace, &rules),
                          .effort = {(int32_t)settings->depth, (int32_t)settings->empties},
                          .mix = {(uint32_t)settings->styled, (uint32_t)settings->loose},
                          .games = (uint64_t)settings->games,
                          .seed = (uint64_t)settings->seed,
                          .shard = settings->shard,
                          .threads = (uint32_t)settings->threads};
    return self_play_run(&job, workspace->output, workspace->streams.log, error);
}

bool step_fit(Workspace *workspace, Error *error)
{
    const Settings *const settings = workspace->settings;
    const GameSet *const set = &workspace->set;
    if (set->rules.size > own_size(workspace)) {
        workspace->weights.parts[shapes_nearest(&set->rules)][PART_LINEAR] = NULL;
        Middle *const middle = workspace_take_part(workspace, PART_MIDDLE);
        return fit_middle(set, &workspace->weights, middle, error);
    }
    const NetworkFit job = {.passes = (int32_t)settings->passes,
                            .rate = settings->rate,
                            .heads_only = settings->heads,
                            .seed = (uint64_t)settings->seed,
                            .threads = (uint32_t)settings->threads,
                            .checkpoint = &workspace->checkpoint};
    return fit_network(&job, set, workspace_take_part(workspace, PART_NETWORK),
                       workspace->streams.log, error);
}

/* Rounding changes the scores so little that the network keeps its calibration. */
bool step_round(Workspace *workspace, Error *error)
{
    const Settings *const settings = workspace->settings;
    const Part calibration = {shapes_nearest(&workspace->set.rules), PART_CALIBRATION};
    const void *const kept = weights_part(&workspace->weights, calibration);
    int8_t *const network = workspace_take_part(workspace, PART_NETWORK);
    weights_set_part(&workspace->weights, calibration, kept);
    const Rounding job = {.games = (uint64_t)settings->games,
                          .coarseness = (int32_t)settings->coarseness,
                          .seed = (uint64_t)settings->seed};
    return check_own_size(workspace, error) &&
           round_rows(&job, &workspace->set, &workspace->weights, network, error);
}

bool step_calibrate(Workspace *workspace, Error *error)
{
    const Settings *const settings = workspace->settings;
    const GameSet *const set = &workspace->set;
    const Network network =
        weights_network(&workspace->weights, shapes_nearest(&set->rules), false);
    Calibration *const calibration = workspace_take_part(workspace, PART_CALIBRATION);
    return check_own_size(workspace, error) &&
           fit_doubt(set, (uint64_t)settings->games, &network, calibration, workspace->streams.log,
                     error) &&
           fit_tempo(set, (int32_t)settings->positions, &workspace->weights, calibration, error);
}

bool step_margins(Workspace *workspace, Error *error)
{
    const Settings *const settings = workspace->settings;
    const SigmaFit job = {.positions = (int32_t)settings->positions,
                          .depth = (int32_t)settings->depth,
                          .empties = (int32_t)settings->empties,
                          .seed = (uint64_t)settings->seed,
                          .checkpoint = &workspace->checkpoint};
    Sigmas *const sigmas = workspace_take_part(workspace, PART_SIGMAS);
    return fit_sigmas(&job, &workspace->set, &workspace->weights, sigmas, error);
}

bool step_forecasts(Workspace *workspace, Error *error)
{
    const Settings *const settings = workspace->settings;
    const GameSet *const set = &workspace->set;
    if (set->count == 0 || !rules_are_standard(&set->rules)) {
        return FAIL(error, "forecasts are fitted on games of standard 8x8");
    }
    const ForecastFit job = {.positions = (int32_t)settings->positions,
                             .empties = (int32_t)settings->empties,
                             .seed = (uint64_t)settings->seed};
    ForecastModel *const model = workspace_take_part(workspace, PART_FORECASTS);
    return fit_forecasts(&job, set, &workspace->weights, model, workspace->streams.log, error);
}

bool step_error(Workspace *workspace, Error *error)
{
    (void)error;
    inspect_error(&workspace->set, &workspace->weights, workspace->streams.out);
    return true;
}

bool step_positions(Workspace *workspace, Error *error)
{
    (void)error;
    const Settings *const settings = workspace->settings;
    inspect_positions(&workspace->set, (int32_t)settings->empties, (uint64_t)settings->positions,
                      settings->json, workspace->streams.out);
    return true;
}
