/* outcome.h - how a game ended. */
#ifndef OUTFLANK_RECORD_OUTCOME_H
#define OUTFLANK_RECORD_OUTCOME_H

#include "record/notation.h"

typedef enum {
    OUTCOME_UNKNOWN,
    OUTCOME_MARGIN,
    OUTCOME_WIN, /* By a margin that was not recorded. */
    OUTCOME_TIME,
    OUTCOME_RESIGNED,
} OutcomeKind;

typedef struct {
    OutcomeKind kind;
    double black_margin; /* Only its sign counts, unless the kind is OUTCOME_MARGIN. */
} Outcome;

/* Reads B+4, W+Time, B+R, 0, Draw, 34-30, 1-0 or 1/2-1/2. All else is OUTCOME_UNKNOWN. */
Outcome outcome_parse(const char *text);

/* Returns "B+4", "0", "W+", "W+Time", "B+Resign" or "?", as SGF writes them. */
Label outcome_label(Outcome outcome);

#endif
