/* judge.h - scores moves with a far longer search than the builds under test have, and with wider
 * margins: it never cuts as readily as the midgame does in play. */
#ifndef OUTFLANK_YARDSTICK_JUDGE_H
#define OUTFLANK_YARDSTICK_JUDGE_H

#include <stdatomic.h>

#include "train/analyst.h"
#include "trials.h"

typedef struct {
    Analyst analyst;
    int64_t nodes; /* For the first move of a position. The others go to the same draft. */
    const atomic_bool *stop;
} MoveJudge;

/* Returns false if memory is short. Call analyst_release() on its analyst either way. */
bool move_judge_create(MoveJudge *judge, int64_t nodes, const atomic_bool *stop);

/* Gives a legal `move` a score, unless it has one. Scores from a judge with fewer nodes are dropped
 * first, unless they are exact. Returns false, and changes nothing, if it is stopped. */
bool move_judge_score(MoveJudge *judge, Trial *trial, Square move);

#endif
