#include "protocol/words.h"

#include <string.h>

/* Ends the word at `*next` with a NUL, steps past it, and returns where it starts. */
static const char *cut_word(char **next, bool *has_comment)
{
    char *const start = *next;
    char *const quote = start[0] == '"' ? strchr(start + 1, '"') : NULL;
    char *const end = quote != NULL ? quote : start + strcspn(start, " #");
    *has_comment = *end == '#';
    *next = *end == '\0' || *end == '#' ? end : end + 1;
    *end = '\0';
    return quote != NULL ? start + 1 : start;
}

void words_split(Words *words, const char *line)
{
    text_clear(&words->storage);
    text_append(&words->storage, line);
    words->count = 0;
    words->has_comment = false;
    words->too_many = words->storage.failed;
    for (char *next = words->storage.bytes; !words->too_many && !words->has_comment;) {
        next += strspn(next, " ");
        words->has_comment = *next == '#';
        if (*next == '\0' || *next == '#') {
            break;
        }
        words->too_many = words->count == WORDS_MAX;
        if (!words->too_many) {
            words->at[words->count++] = cut_word(&next, &words->has_comment);
        }
    }
}

void words_release(Words *words)
{
    text_release(&words->storage);
}
