/* inputs.h - the games and positions that are timed. They are played here, from a fixed seed. */
#ifndef OUTFLANK_TOOLS_DOORS_INPUTS_H
#define OUTFLANK_TOOLS_DOORS_INPUTS_H

#include "base/text.h"
#include "outflank/outflank.h"

typedef struct {
    const char *size;
    const char *rules;
    /* Positions have from `empties` to `empties + spread` empty squares. With 0, each input is a
     * whole game, as a transcript. */
    int32_t empties;
    int32_t spread;
} InputKind;

/* Appends `count` lines. Past a thousand games, the same ones are used again. */
bool inputs_generate(Text *out, Outflank *engine, InputKind kind, int32_t count);

#endif
