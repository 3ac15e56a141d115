#include "cli/outputs.h"

#include <stdlib.h>
#include <string.h>

/* Lists every file of the run but that of the flag `left_out`. Returns the memory to free, or NULL.
 */
static void *list_files(const Invocation *invocation, const char *left_out, FilesInUse *out,
                        Error *error)
{
    const size_t most = (size_t)invocation->operand_count + (size_t)invocation->setting_count + 1;
    const char **const paths = (const char **)calloc(most, sizeof *paths);
    if (paths == NULL) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    *out = (FilesInUse){paths, 0, {invocation->streams.in, invocation->streams.out}};
    for (int32_t i = 0; i < invocation->operand_count; i++) {
        paths[out->path_count++] = invocation->operands[i];
    }
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        const Setting *const setting = &invocation->settings[i];
        if (setting->names_file && strcmp(setting->name, left_out) != 0) {
            paths[out->path_count++] = setting->value;
        }
    }
    return (void *)paths;
}

/* --save may name the file that the game was read from, but not a file that an option names, such
 * as the book. The library does the writing, so that is checked here.
 */
static bool check_save(const Invocation *invocation, Error *error)
{
    const char *const save = invocation_flag(invocation, "save");
    bool apart = true;
    for (int32_t i = 0; save != NULL && apart && i < invocation->setting_count; i++) {
        const Setting *const setting = &invocation->settings[i];
        apart = !setting->is_option || !setting->names_file ||
                output_check_apart(save, &(FilesInUse){.paths = &setting->value, .path_count = 1},
                                   error);
    }
    return apart;
}

bool outputs_check(const Invocation *invocation, Error *error)
{
    const char *const log = invocation_flag(invocation, "log");
    FilesInUse others;
    void *const list = list_files(invocation, "log", &others, error);
    const bool apart =
        list != NULL && output_check_stream(invocation->streams.out, &others, error) &&
        (log == NULL || parse_same_word(log, "none") || output_check_apart(log, &others, error));
    free(list);
    return apart && check_save(invocation, error);
}

OutputFile *outputs_open(const Invocation *invocation, const char *flag, WriteMode mode,
                         Error *error)
{
    FilesInUse others;
    void *const list = list_files(invocation, flag, &others, error);
    OutputFile *const output =
        list != NULL ? output_open(invocation_flag(invocation, flag), mode, &others, error) : NULL;
    free(list);
    return output;
}

ExitStatus outputs_refuse(const Invocation *invocation, const Error *error)
{
    return error->code == ERROR_INVALID ? invocation_misuse(invocation, "%s", error->message)
                                        : invocation_bad_input(invocation, 0, error->message);
}

bool outputs_replace(const Invocation *invocation, OutputFile *output, const Text *text,
                     Error *error)
{
    const bool replaced = (!text->failed || FAIL_MEMORY(error)) &&
                          output_replace(output, text_string(text), text->length, error);
    const char *const note = output_take_note(output);
    if (note != NULL) {
        (void)fprintf(invocation->streams.err, "outflank: %s\n", note);
    }
    return replaced;
}
