/* assumed.h - what a reader assumes where a file does not say. */
#ifndef OUTFLANK_RECORD_ASSUMED_H
#define OUTFLANK_RECORD_ASSUMED_H

#include <stdbool.h>

#include "board/position.h"
#include "text/encoding.h"

typedef struct {
    Rules rules;
    Encoding encoding;
    bool fixed;     /* The board's size is not to be inferred from the moves. */
    Position start; /* If `fixed`: where a transcript starts, which a handicap changes. */
} Assumed;

#endif
