#include "match/shell_words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t\r\n";

/* Returns whether a backslash escapes `next`, inside `quote` or, for NUL, outside any. */
static bool escapes(char quote, char next)
{
    if (next == '\0' || quote == '\'') {
        return false;
    }
    if (quote == '"') {
        return strchr("\"\\$`", next) != NULL;
    }
    return !isalnum((unsigned char)next) && next != '.';
}

/* Copies one word and its NUL, advancing both pointers. Returns false if a quote is left open. */
static bool copy_word(const char **from, char **to)
{
    char quote = '\0';
    const char *c = *from;
    for (; *c != '\0' && (quote != '\0' || strchr(BLANKS, *c) == NULL); c++) {
        if (*c == '\\' && escapes(quote, c[1])) {
            *(*to)++ = *++c;
        } else if (*c == quote) {
            quote = '\0';
        } else if (quote == '\0' && (*c == '\'' || *c == '"')) {
            quote = *c;
        } else {
            *(*to)++ = *c;
        }
    }
    *(*to)++ = '\0';
    *from = c;
    return quote == '\0';
}

const char **shell_words_split(const char *command, Error *error)
{
    const size_t length = strlen(command);
    const size_t slots = length / 2 + 2;
    const char **const words = malloc(slots * sizeof *words + length + 1);
    if (words == NULL) {
        error_set_as(error, ERROR_MEMORY, "out of memory");
        return NULL;
    }
    char *letters = (char *)(words + slots);
    size_t count = 0;
    bool closed = true;
    while (*(command += strspn(command, BLANKS)) != '\0') {
        words[count++] = letters;
        closed = copy_word(&command, &letters);
    }
    words[count] = NULL;
    if (count == 0 || !closed) {
        error_set(error, "%s", closed ? "the command is empty" : "a quote is not closed");
        free((void *)words);
        return NULL;
    }
    return words;
}
