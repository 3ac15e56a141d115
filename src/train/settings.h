/* settings.h - the trainer's flags. */
#ifndef OUTFLANK_TRAIN_SETTINGS_H
#define OUTFLANK_TRAIN_SETTINGS_H

#include <stdio.h>

#include "base/error.h"
#include "base/parse.h"
#include "board/rules.h"

enum { SETTINGS_FILES_MAX = 4096 };

typedef struct {
    const char *const *at;
    size_t count;
} Words;

typedef struct {
    const char *weights; /* May be NULL. */
    const char *out;
    bool from_nothing;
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

/* Gives every flag its default. */
void settings_reset(Settings *settings);

/* Reads flags and file names into `*settings`, which the strings must outlive. A flag that is not
 * in `used`, a list such as "--out --seed", is refused. NULL allows every flag, but no file. */
bool settings_parse(Settings *settings, Words words, const char *used, Error *error);

void settings_describe(FILE *out);

#endif
