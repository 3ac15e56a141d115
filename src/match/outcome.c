#include "match/outcome.h"

const char *outcome_reason_name(Reason reason)
{
    static const char *const NAMES[REASON_COUNT] = {
        [REASON_FINISHED] = "finished",
        [REASON_RESIGNATION] = "resignation",
        [REASON_TIME] = "time",
        [REASON_ILLEGAL_MOVE] = "illegal-move",
        [REASON_CRASH] = "crash",
        [REASON_HANG] = "hang",
        [REASON_GARBLED] = "garbled",
        [REASON_REFUSAL] = "refusal",
        [REASON_ADJUDICATED] = "adjudicated",
    };
    return NAMES[reason];
}

const char *outcome_side_name(Side side)
{
    return side == SIDE_FIRST ? "first" : "second";
}
