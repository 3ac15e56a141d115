/* features.h - what is timed, and how each door asks for it. */
#ifndef OUTFLANK_TOOLS_DOORS_FEATURES_H
#define OUTFLANK_TOOLS_DOORS_FEATURES_H

#include "inputs.h"

enum { FEATURE_WORDS_MAX = 8 };

/* Every door finds the inputs in this file, in the working folder. */
#define INPUT_FILE "inputs.txt"

typedef struct {
    const char *name;
    InputKind kind;
    int32_t large_count; /* The small run has one input. 0 if there is no large run. */
    const char *depth;   /* The value of that option, or NULL. */
    bool reads_file;     /* GTP and the library are asked once, and not for each input. */

    const char *words[FEATURE_WORDS_MAX]; /* The command line; empty if it has no such door. */
    const char *gtp;                      /* Sent once the input is on the board. */
    bool (*call)(Outflank *engine);       /* Likewise. */
} Feature;

/* Returns each in turn, then NULL. */
const Feature *feature_at(size_t index);

#endif
