/* result.h - results, as files write them. */
#ifndef OUTFLANK_RECORD_RESULT_H
#define OUTFLANK_RECORD_RESULT_H

#include "game/result.h"
#include "record/notation.h"

/* Returns `result`, won by the same side and any same margin, as a loss on time or a resignation. A
 * draw, or a `cause` of any other kind, changes nothing. */
Result result_with_cause(Result result, ResultKind cause);

/* Reads B+4, W+Time, B+R, 0, Draw, 34-30, 1-0 or 1/2-1/2. All else is RESULT_UNKNOWN. */
Result result_parse(const char *text);

/* Returns "B+4", "0", "W+", "W+Time", "B+Resign" or "?", as SGF writes them. */
Label result_label(Result result);

#endif
