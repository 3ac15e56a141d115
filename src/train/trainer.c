#include "train/trainer.h"

#include <errno.h>
#include <string.h>

#include "platform/file.h"
#include "train/recipe.h"
#include "train/steps.h"

enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

typedef struct {
    const char *name;
    Step *step; /* NULL for a recipe. */
    Writes writes;
    const char *help;
    const char *flags; /* Those that it uses. Any command takes --threads. */
} Command;

#define READS_WEIGHTS "--weights --from-nothing "
#define FITS_WEIGHTS READS_WEIGHTS "--out --alone "

static const Command COMMANDS[] = {
    {"recipe", NULL, WRITES_WEIGHTS, "Run a file of these commands, or go on with it",
     READS_WEIGHTS "--out --scale --seed"},
    {"play", step_play, WRITES_GAMES, "Play games into a file, or go on with one",
     READS_WEIGHTS
     "--out --size --rules --games --depth --empties --styled --loose --seed --shard"},
    {"fit", step_fit, WRITES_WEIGHTS_SLOWLY, "Fit the games' network, or a larger board's middle",
     FITS_WEIGHTS "--heads --passes --rate --lambda --stretch --seed"},
    {"round", step_round, WRITES_WEIGHTS, "Round the network's rare rows, so that it compresses",
     FITS_WEIGHTS "--games --coarseness --seed"},
    {"calibrate", step_calibrate, WRITES_WEIGHTS, "Fit the network's doubt and its tempo",
     FITS_WEIGHTS "--games --positions"},
    {"margins", step_margins, WRITES_WEIGHTS_SLOWLY, "Fit ProbCut's margins for the network",
     FITS_WEIGHTS "--depth --empties --positions --seed"},
    {"forecasts", step_forecasts, WRITES_WEIGHTS,
     "Fit the forecasts that order the moves of a solve",
     FITS_WEIGHTS "--empties --positions --seed"},
    {"error", step_error, WRITES_NOTHING,
     "Print the evaluation's error on games or scored positions",
     READS_WEIGHTS "--lambda --stretch"},
    {"positions", step_positions, WRITES_NOTHING, "Print positions from games, as OBF or JSON",
     "--empties --positions --json --lambda --stretch"},
};

static void print_help(FILE *out)
{
    (void)fprintf(out, "usage: outflank-train COMMAND [FLAG...] [FILE...]\n\nCommands:\n");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        (void)fprintf(out, "  %-10s %s\n    %s\n", COMMANDS[i].name, COMMANDS[i].help,
                      COMMANDS[i].flags);
    }
    (void)fprintf(out, "\nFlags, with their defaults:\n");
    settings_describe(out);
}

/* Reads the flags over those that `*settings` has. Returns NULL for a wrong command. */
static const Command *read_command(Words words, Settings *settings, Error *error)
{
    const Command *command = NULL;
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        command = strcmp(COMMANDS[i].name, words.at[0]) == 0 ? &COMMANDS[i] : command;
    }
    if (command == NULL) {
        error_set(error, "unknown command %.40s", words.at[0]);
        return NULL;
    }
    const bool reads_files = command->writes != WRITES_GAMES;
    const bool sound =
        settings_parse(settings, (Words){words.at + 1, words.count - 1}, command->flags, error) &&
        (command->writes == WRITES_NOTHING || settings->out != NULL ||
         FAIL(error, "%s needs --out", command->name)) &&
        (reads_files == (settings->file_count > 0) ||
         FAIL(error, "%s %s files", command->name, reads_files ? "needs" : "takes no"));
    return sound ? command : NULL;
}

/* A step whose weights exist is done. For games, only play can tell how many are missing. */
static bool follow_line(const Settings *outer, Settings *line, Words words, const Streams *streams,
                        Error *error)
{
    const Command *const command = read_command(words, line, error);
    if (command == NULL) {
        return false;
    }
    if (command->step == NULL) {
        return FAIL(error, "a recipe cannot run a recipe");
    }
    const bool fits = command->writes != WRITES_NOTHING && command->writes != WRITES_GAMES;
    if (streams == NULL || (fits && file_has_content(line->out))) {
        return true;
    }
    recipe_scale(line, outer);
    return workspace_run(line, *streams, command->step, command->writes, error);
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
    settings_reset(&settings);
    Error error;
    const Command *const command = read_command((Words){words, count}, &settings, &error);
    if (command == NULL) {
        (void)fprintf(streams.log, "outflank-train: %s; see --help\n", error.message);
        return STATUS_USAGE;
    }
    const bool done = (command->step == NULL ? recipe_run(&settings, follow_line, streams, &error)
                                             : workspace_run(&settings, streams, command->step,
                                                             command->writes, &error)) &&
                      ((fflush(streams.out) == 0 && !ferror(streams.out)) ||
                       FAIL(&error, "cannot write the output: %s", strerror(errno)));
    if (!done) {
        (void)fprintf(streams.log, "outflank-train: %s\n", error.message);
    }
    return done ? STATUS_DONE : STATUS_FAILED;
}
