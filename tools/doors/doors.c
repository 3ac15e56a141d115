#include "doors.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/compiler.h"

#define COMMAND_FILE "commands.gtp"
#define OUTPUT_FILE "output.txt"

enum { INPUT_BYTES_MAX = 2048, FLAG_WORDS_MAX = 8 };

/* Copies the next line of `*inputs`, and steps past it. Returns false after the last. */
static bool take_input(const char **inputs, char out[INPUT_BYTES_MAX])
{
    const size_t length = strcspn(*inputs, "\n");
    if (length == 0 || length >= INPUT_BYTES_MAX) {
        return false;
    }
    memcpy(out, *inputs, length);
    out[length] = '\0';
    *inputs += length + 1;
    return true;
}

static bool write_file(const char *path, const char *text, Error *error)
{
    FILE *const file = fopen(path, "wb");
    const bool written = file != NULL && fputs(text, file) >= 0;
    return (file != NULL && fclose(file) == 0 && written) || FAIL(error, "cannot write %s", path);
}

bool doors_prepare(const Feature *feature, const char *inputs, Error *error)
{
    Text commands = {0};
    char input[INPUT_BYTES_MAX];
    if (feature->depth != NULL) {
        text_printf(&commands, "set depth %s\n", feature->depth);
    }
    if (feature->reads_file) {
        text_printf(&commands, "%s\n", feature->gtp);
    }
    for (const char *rest = inputs; !feature->reads_file && take_input(&rest, input);) {
        text_printf(&commands, "%s %s\n%s\n", feature->kind.empties > 0 ? "setboard" : "load_text",
                    input, feature->gtp);
    }
    const bool written = (!commands.failed || FAIL_MEMORY(error)) &&
                         write_file(COMMAND_FILE, text_string(&commands), error) &&
                         write_file(INPUT_FILE, inputs, error);
    text_release(&commands);
    return written;
}

static bool run_program(const char *const words[], Error *error)
{
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0) {
        return FAIL_MEMORY(error);
    }
    char *const environment[] = {NULL};
    /* posix_spawn() does not change the words, though its prototype does not say so. */
    char *const *arguments = NULL;
    memcpy((void *)&arguments, (const void *)&words, sizeof arguments);
    pid_t child = 0;
    int status = 0;
    const bool ran =
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, COMMAND_FILE, O_RDONLY, 0) == 0 &&
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, OUTPUT_FILE,
                                         O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR) == 0 &&
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO) == 0 &&
        posix_spawn(&child, words[0], &actions, NULL, arguments, environment) == 0 &&
        waitpid(child, &status, 0) == child;
    (void)posix_spawn_file_actions_destroy(&actions);
    return (ran && WIFEXITED(status) && WEXITSTATUS(status) == 0) ||
           FAIL(error, "%s failed; see " OUTPUT_FILE, words[0]);
}

static bool run_with_flags(const Feature *feature, Door door, Error *error)
{
    const char *words[1 + FEATURE_WORDS_MAX + FLAG_WORDS_MAX + 1] = {OUTFLANK_PROGRAM};
    size_t count = 1;
    for (size_t i = 0; door == DOOR_COMMAND_LINE && feature->words[i] != NULL; i++) {
        words[count++] = feature->words[i];
    }
    /* A subcommand refuses a flag that would do nothing. */
    const bool solves = count > 1 && strcmp(words[1], "solve") == 0;
    const bool converts = count > 1 && strcmp(words[1], "convert") == 0;
    const char *const flags[][2] = {
        {"--threads", converts ? NULL : "1"},
        {"--size", feature->kind.size},
        {"--rules", feature->kind.rules},
        {"--depth", door == DOOR_COMMAND_LINE && !solves ? feature->depth : NULL},
    };
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (flags[i][1] != NULL) {
            words[count++] = flags[i][0];
            words[count++] = flags[i][1];
        }
    }
    return run_program(words, error);
}

static bool check_replies(Error *error)
{
    FILE *const file = fopen(OUTPUT_FILE, "rb");
    char line[INPUT_BYTES_MAX];
    bool fine = file != NULL;
    while (fine && fgets(line, sizeof line, file) != NULL) {
        fine = strncmp(line, "? ", 2) != 0;
    }
    if (file != NULL) {
        (void)fclose(file);
    }
    return fine || FAIL(error, "a GTP command failed; see " OUTPUT_FILE);
}

static bool call_library(const Feature *feature, const char *inputs, Error *error)
{
    Outflank *const engine = outflank_create();
    if (engine == NULL) {
        return FAIL_MEMORY(error);
    }
    bool fine = outflank_set(engine, "threads", "1") &&
                outflank_set(engine, "size", feature->kind.size) &&
                outflank_set(engine, "rules", feature->kind.rules) &&
                (feature->depth == NULL || outflank_set(engine, "depth", feature->depth)) &&
                (!feature->reads_file || feature->call(engine));
    char input[INPUT_BYTES_MAX];
    while (fine && !feature->reads_file && take_input(&inputs, input)) {
        fine = (feature->kind.empties > 0 ? outflank_set_position(engine, input)
                                          : outflank_load_text(engine, input)) &&
               feature->call(engine);
    }
    fine = fine || FAIL(error, "%s", outflank_error(engine));
    outflank_destroy(engine);
    return fine;
}

bool doors_run(Door door, const Feature *feature, const char *inputs, Error *error)
{
    if (door == DOOR_LIBRARY) {
        return call_library(feature, inputs, error);
    }
    return run_with_flags(feature, door, error) && (door != DOOR_GTP || check_replies(error));
}

void doors_remove_files(void)
{
    (void)remove(INPUT_FILE);
    (void)remove(COMMAND_FILE);
    (void)remove(OUTPUT_FILE);
}
