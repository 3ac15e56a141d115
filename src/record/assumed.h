/* assumed.h - what a reader takes for granted where a file is silent. */
#ifndef OUTFLANK_RECORD_ASSUMED_H
#define OUTFLANK_RECORD_ASSUMED_H

#include <stdbool.h>

#include "board/position.h"

typedef struct {
    Rules rules;
    bool fixed;     /* No other size will do. */
    Position start; /* If `fixed`: where a transcript starts, which a handicap changes. */
} Assumed;

#endif
