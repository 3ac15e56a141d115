/* outcome.h - the word for what a win-draw-loss search proves. */
#ifndef OUTFLANK_PROTOCOL_OUTCOME_H
#define OUTFLANK_PROTOCOL_OUTCOME_H

static inline const char *outcome_name(double score)
{
    return score > 0 ? "win" : score < 0 ? "loss" : "draw";
}

#endif
