#include "train/trainer.h"

#include <string.h>

#include "platform/file.h"
#include "train/files.h"
#include "train/recipe.h"

enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

typedef struct {
    const char *name;
    Step *run;
    bool writes;
    bool reads_files;
    const char *help;
} Command;

static Step run_recipe;

static const Command COMMANDS[] = {
    {"recipe", run_recipe, true, true, "run a file of these commands, or go on with it"},
    {"play", step_play, true, false, "play games into a file, or go on with one"},
    {"fit", step_fit, true, true, "fit the network for the games, or a larger board's middle"},
    {"round", step_round, true, true, "round the network's rare rows, so that its file compresses"},
    {"calibrate", step_calibrate, true, true, "fit the network's doubt and its tempo"},
    {"margins", step_margins, true, true, "fit ProbCut's margins for it"},
    {"error", step_error, false, true, "print the evaluation's error on games or scored positions"},
    {"positions", step_positions, false, true, "print positions from games, as OBF or JSON"},
};

static void print_help(FILE *out)
{
    (void)fprintf(out, "usage: outflank-train COMMAND [FLAG VALUE]... [FILE]...\n\nCommands:\n");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        (void)fprintf(out, "  %-12s %s\n", COMMANDS[i].name, COMMANDS[i].help);
    }
    (void)fprintf(out, "\nFlags, with their defaults:\n");
    settings_describe(out);
}

static bool overwrites_an_input(const Settings *settings)
{
    bool same = false;
    for (size_t i = 0; i < settings->file_count; i++) {
        same = same || file_is_same(settings->out, settings->files[i]);
    }
    return same;
}

static const Command *read_command(const char *const words[], size_t count, Settings *settings,
                                   Error *error)
{
    const Command *command = NULL;
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        command = strcmp(COMMANDS[i].name, words[0]) == 0 ? &COMMANDS[i] : command;
    }
    if (command == NULL) {
        error_set(error, "unknown command %.40s", words[0]);
    } else if (!settings_parse(settings, words + 1, count - 1, error)) {
        return NULL;
    } else if (command->writes && settings->out == NULL) {
        error_set(error, "%s needs --out", command->name);
    } else if (command->writes && overwrites_an_input(settings)) {
        error_set(error, "--out would overwrite a file of games");
    } else if (command->reads_files != (settings->file_count > 0)) {
        error_set(error, "%s %s files", command->name, command->reads_files ? "needs" : "takes no");
    } else {
        return command;
    }
    return NULL;
}

/* A step that has written its weights is done. Games are counted, and so are resumed, by play. */
static bool run_recipe_line(const Settings *outer, const char *const words[], size_t count,
                            Streams streams, Error *error)
{
    Settings settings;
    const Command *const command = read_command(words, count, &settings, error);
    if (command == NULL) {
        return false;
    }
    if (command->run == run_recipe) {
        return FAIL(error, "a recipe cannot run a recipe");
    }
    if (command->writes && command->run != step_play && files_exists(settings.out)) {
        return true;
    }
    recipe_scale(&settings, outer);
    return command->run(&settings, streams, error);
}

static bool run_recipe(const Settings *settings, Streams streams, Error *error)
{
    return recipe_run(settings, run_recipe_line, streams, error);
}

int trainer_run(const char *const words[], size_t count, Streams streams)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) {
            print_help(streams.out);
            return STATUS_DONE;
        }
        if (strcmp(words[i], "--version") == 0) {
            (void)fprintf(streams.out, "outflank-train %s\n", OUTFLANK_VERSION);
            return STATUS_DONE;
        }
    }
    if (count == 0) {
        print_help(streams.log);
        return STATUS_USAGE;
    }
    Settings settings;
    Error error;
    const Command *const command = read_command(words, count, &settings, &error);
    if (command == NULL) {
        (void)fprintf(streams.log, "outflank-train: %s; see --help\n", error.message);
        return STATUS_USAGE;
    }
    if (!command->run(&settings, streams, &error)) {
        (void)fprintf(streams.log, "outflank-train: %s\n", error.message);
        return STATUS_FAILED;
    }
    return fflush(streams.out) == 0 ? STATUS_DONE : STATUS_FAILED;
}
