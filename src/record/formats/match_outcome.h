/* match_outcome.h - how one game of a match ended. */
#ifndef OUTFLANK_RECORD_FORMATS_MATCH_OUTCOME_H
#define OUTFLANK_RECORD_FORMATS_MATCH_OUTCOME_H

#include <stdbool.h>
#include <stdint.h>

#include "board/position.h"

/* The two engines of a pairing, in the order of the command line. */
typedef enum { SIDE_FIRST, SIDE_SECOND } Side;
enum { SIDE_COUNT = 2 };

/* The order matters. A resignation and all below it are forfeits; those below it are also faults.
 */
typedef enum {
    REASON_FINISHED,
    REASON_ADJUDICATED,
    REASON_RESIGNATION,
    REASON_TIME,
    REASON_ILLEGAL_MOVE,
    REASON_CRASH,
    REASON_HANG,
    REASON_GARBLED,
    REASON_REFUSAL,
    REASON_COUNT,
} Reason;

typedef struct {
    uint32_t game;  /* From 0. Games 2n and 2n + 1 are pair n, and share an opening. */
    int32_t margin; /* Black's. A forfeit loses by the whole board. */
    Reason reason;
    int64_t thinking_us[COLOUR_COUNT];
    uint64_t moves_checksum; /* Equal for games that are the same move for move; 0 if not known. */
} Outcome;

/* Returns the word for `reason` in results. */
static inline const char *outcome_reason_name(Reason reason)
{
    static const char *const NAMES[REASON_COUNT] = {
        [REASON_FINISHED] = "finished",
        [REASON_ADJUDICATED] = "adjudicated",
        [REASON_RESIGNATION] = "resignation",
        [REASON_TIME] = "time",
        [REASON_ILLEGAL_MOVE] = "illegal-move",
        [REASON_CRASH] = "crash",
        [REASON_HANG] = "hang",
        [REASON_GARBLED] = "garbled",
        [REASON_REFUSAL] = "refusal",
    };
    return NAMES[reason];
}

static inline bool outcome_is_forfeit(Reason reason)
{
    return reason >= REASON_RESIGNATION;
}

static inline bool outcome_is_fault(Reason reason)
{
    return reason > REASON_RESIGNATION;
}

/* Returns who has `colour` in `game`. The first engine has Black in the first game of a pair. */
static inline Side outcome_side(uint32_t game, Colour colour)
{
    return (game % 2 == 0) == (colour == COLOUR_BLACK) ? SIDE_FIRST : SIDE_SECOND;
}

/* Requires a game that was not drawn. */
static inline Colour outcome_loser(const Outcome *outcome)
{
    return outcome->margin < 0 ? COLOUR_BLACK : COLOUR_WHITE;
}

static inline const char *outcome_side_name(Side side)
{
    return side == SIDE_FIRST ? "first" : "second";
}

#endif
