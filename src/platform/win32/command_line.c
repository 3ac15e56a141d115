#include "platform/win32/command_line.h"

#include <string.h>

/* Windows looks for a relative program from our folder, and not from the child's. */
static void append_program(Text *out, const ProcessPlan *plan)
{
    const char *const program = plan->words[0];
    const bool has_folder = strpbrk(program, "/\\") != NULL;
    const bool relative =
        has_folder && program[0] != '/' && program[0] != '\\' && program[1] != ':';
    const size_t start = out->length;
    if (relative && plan->directory != NULL) {
        text_printf(out, "\"%s/%s\"", plan->directory, program);
    } else {
        text_printf(out, "\"%s\"", program);
    }
    for (size_t i = start; i < out->length; i++) {
        out->bytes[i] = (char)(out->bytes[i] == '/' ? '\\' : out->bytes[i]);
    }
}

/* Backslashes stand for themselves, except that a run of them before a quote is halved. */
static void append_argument(Text *out, const char *word)
{
    if (word[0] != '\0' && strpbrk(word, " \t\n\"") == NULL) {
        text_append(out, word);
        return;
    }
    text_append_char(out, '"');
    while (*word != '\0') {
        const size_t slashes = strspn(word, "\\");
        const char next = word[slashes];
        text_append_bytes(out, word, slashes);
        if (next == '"' || next == '\0') {
            text_append_bytes(out, word, slashes);
        }
        word += slashes;
        if (next != '\0') {
            text_append(out, next == '"' ? "\\" : "");
            text_append_char(out, *word++);
        }
    }
    text_append_char(out, '"');
}

void command_line_append(Text *out, const ProcessPlan *plan)
{
    append_program(out, plan);
    for (const char *const *word = plan->words + 1; *word != NULL; word++) {
        text_append_char(out, ' ');
        append_argument(out, *word);
    }
}
