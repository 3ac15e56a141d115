/* words.h - a command line, cut into words. */
#ifndef OUTFLANK_PROTOCOL_WORDS_H
#define OUTFLANK_PROTOCOL_WORDS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

enum { WORDS_MAX = 2048 };

/* Zero it before the first use, and end with words_release(). */
typedef struct {
    int32_t count;
    const char *at[WORDS_MAX];
    bool too_many;    /* Some were left out, past WORDS_MAX or for lack of memory. */
    bool has_comment; /* The line went on after a '#'. */
    Text storage;
} Words;

/* Words are parted by spaces, and end at a '#'. A word in double quotes may hold both. */
void words_split(Words *words, const char *line);

void words_release(Words *words);

#endif
