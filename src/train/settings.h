/* settings.h - the trainer's flags. */
#ifndef OUTFLANK_TRAIN_SETTINGS_H
#define OUTFLANK_TRAIN_SETTINGS_H

#include <stdio.h>

#include "base/error.h"
#include "base/parse.h"
#include "board/rules.h"

enum { SETTINGS_FILES_MAX = 4096 };

typedef struct {
    const char *weights; /* NULL for weights that know nothing. */
    const char *out;
    bool alone;
    bool heads;
    bool json;
    int64_t size;
    Preset preset;
    int64_t games;
    int64_t depth;
    int64_t empties;
    int64_t styled;
    int64_t loose;
    int64_t passes;
    int64_t positions;
    int64_t coarseness;
    int64_t seed;
    int64_t threads;
    double rate;
    double lambda;
    double stretch;
    double scale;
    Shard shard;
    const char *files[SETTINGS_FILES_MAX];
    size_t file_count;
} Settings;

/* Reads flags and file names over the defaults. The strings must outlive `*settings`. */
bool settings_parse(Settings *settings, const char *const words[], size_t count, Error *error);

void settings_describe(FILE *out);

#endif
