#include "train/workspace.h"

#include <string.h>

#include "base/checksum.h"
#include "base/text.h"
#include "eval/shipped.h"
#include "eval/weights_file.h"
#include "platform/memory.h"
#include "train/scored.h"

static bool open_outputs(Workspace *workspace, Writes writes, Error *error)
{
    const Settings *const settings = workspace->settings;
    const char *paths[SETTINGS_FILES_MAX + 1] = {settings->weights};
    memcpy((void *)&paths[1], (const void *)settings->files, settings->file_count * sizeof *paths);
    const FilesInUse inputs = {.paths = paths, .path_count = 1 + (int32_t)settings->file_count};
    if (writes == WRITES_NOTHING) {
        return output_check_stream(workspace->streams.out, &inputs, error);
    }
    workspace->output = output_open(
        settings->out, writes == WRITES_GAMES ? WRITE_BYTES_ALONE : WRITE_WHOLE, &inputs, error);
    if (workspace->output == NULL || writes != WRITES_WEIGHTS_SLOWLY) {
        return workspace->output != NULL;
    }
    Text path = {0};
    text_printf(&path, "%s.checkpoint", settings->out);
    workspace->checkpoint.file = output_open(text_string(&path), WRITE_WHOLE, &inputs, error);
    text_release(&path);
    return workspace->checkpoint.file != NULL;
}

static void close_output(OutputFile *output, FILE *log)
{
    const char *const note = output != NULL ? output_take_note(output) : NULL;
    if (note != NULL) {
        (void)fprintf(log, "outflank-train: %s\n", note);
    }
    output_close(output);
}

static bool load_weights(Workspace *workspace, WeightsFile *file, Error *error)
{
    const Settings *const settings = workspace->settings;
    if (!settings->from_nothing) {
        workspace->base = *weights_shipped();
    }
    for (int32_t index = 0; index < PART_COUNT; index++) {
        const Part part = part_at(index);
        if (part.kind != PART_LINEAR && weights_part(&workspace->base, part) == NULL) {
            workspace->base.parts[part.name][part.kind] = workspace->zeros;
        }
    }
    workspace->weights = workspace->base;
    return settings->weights == NULL ||
           weights_file_load(settings->weights, &workspace->weights, file, error);
}

static bool load_games(Workspace *workspace, Error *error)
{
    const Settings *const settings = workspace->settings;
    workspace->set.labelling = (Labelling){(float)settings->lambda, (float)settings->stretch};
    bool loaded = true;
    for (size_t i = 0; loaded && i < settings->file_count; i++) {
        const char *const path = settings->files[i];
        loaded = (games_recognise(path) ? games_load : scored_load)(&workspace->set, path, error);
    }
    return loaded;
}

/* Besides the fitted part, the file gets the rest of its network and all that --weights gave.
 * Parts that were never fitted are left out, so that it replaces no more than it knows. */
static bool belongs_in_output(const Workspace *workspace, Part part)
{
    const void *const bytes = weights_part(&workspace->weights, part);
    if (bytes == workspace->fitted || bytes == NULL || workspace->settings->alone) {
        return bytes == workspace->fitted;
    }
    return (part.name == shapes_nearest(&workspace->set.rules) ||
            bytes != weights_part(&workspace->base, part)) &&
           memcmp(bytes, workspace->zeros, weights_part_form(part).bytes) != 0;
}

static bool save_weights(const Workspace *workspace, Error *error)
{
    Weights saved = {0};
    for (int32_t index = 0; index < PART_COUNT; index++) {
        const Part part = part_at(index);
        if (belongs_in_output(workspace, part)) {
            saved.parts[part.name][part.kind] = weights_part(&workspace->weights, part);
        }
    }
    return weights_file_save(workspace->output, &saved, error);
}

uint64_t workspace_digest_weights(const Workspace *workspace, const Rules *rules)
{
    uint64_t sum = CHECKSUM_START;
    for (int32_t kind = 0; kind < PART_KINDS; kind++) {
        const Part part = {shapes_nearest(rules), (PartKind)kind};
        const void *const bytes = weights_part(&workspace->weights, part);
        sum = bytes != NULL ? checksum_add(sum, bytes, weights_part_form(part).bytes) : sum;
    }
    return sum;
}

/* The start of a file of games says how they were played, so the rest need not be read. */
static uint64_t digest_job(const Workspace *workspace)
{
    enum { START_BYTES = 4096 };
    const Settings *const settings = workspace->settings;
    const GameSet *const set = &workspace->set;
    const double rates[] = {settings->rate, settings->lambda, settings->stretch};
    const int64_t counts[] = {settings->heads,    settings->passes, settings->depth,
                              settings->empties,  settings->seed,   settings->positions,
                              (int64_t)set->plies};
    uint64_t sum = workspace_digest_weights(workspace, &set->rules);
    sum = checksum_add(sum, (const char *)rates, sizeof rates);
    sum = checksum_add(sum, (const char *)counts, sizeof counts);
    for (size_t i = 0; i < set->file_count; i++) {
        const Contents *const file = &set->files[i];
        sum =
            checksum_add(sum, file->bytes, file->length < START_BYTES ? file->length : START_BYTES);
    }
    for (size_t i = 0; i < set->scored_count; i++) {
        sum = checksum_add(sum, (const char *)&set->scored[i],
                           offsetof(ScoredBoard, discs) + sizeof(float));
    }
    return sum;
}

static bool run_and_save(Workspace *workspace, Step *step, Writes writes, Error *error)
{
    if (writes != WRITES_WEIGHTS_SLOWLY) {
        return step(workspace, error) &&
               (writes != WRITES_WEIGHTS || save_weights(workspace, error));
    }
    checkpoint_start(&workspace->checkpoint, digest_job(workspace));
    const bool saved = step(workspace, error) && save_weights(workspace, error);
    return checkpoint_finish(&workspace->checkpoint, saved, error);
}

bool workspace_run(const Settings *settings, Streams streams, Step *step, Writes writes,
                   Error *error)
{
    Workspace workspace = {.settings = settings,
                           .streams = streams,
                           .zeros = memory_reserve(NETWORK_BYTES_MAX),
                           .fitted = memory_reserve(NETWORK_BYTES_MAX)};
    WeightsFile file = {0};
    const bool done =
        ((workspace.fitted != NULL && workspace.zeros != NULL) || FAIL_MEMORY(error)) &&
        load_weights(&workspace, &file, error) && open_outputs(&workspace, writes, error) &&
        load_games(&workspace, error) && run_and_save(&workspace, step, writes, error);
    close_output(workspace.checkpoint.file, streams.log);
    close_output(workspace.output, streams.log);
    games_release(&workspace.set);
    weights_file_release(&file);
    memory_release(workspace.zeros, NETWORK_BYTES_MAX);
    memory_release(workspace.fitted, NETWORK_BYTES_MAX);
    return done;
}

void *workspace_take_part(Workspace *workspace, PartKind kind)
{
    const Part part = {shapes_nearest(&workspace->set.rules), kind};
    memcpy(workspace->fitted, weights_part(&workspace->weights, part),
           weights_part_form(part).bytes);
    weights_set_part(&workspace->weights, part, workspace->fitted);
    return workspace->fitted;
}
