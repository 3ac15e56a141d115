/* judge.h - the referee's own engine, which balances openings and adjudicates endings. */
#ifndef OUTFLANK_MATCH_JUDGE_H
#define OUTFLANK_MATCH_JUDGE_H

#include "base/error.h"
#include "board/position.h"
#include "outflank/outflank.h"

/* Each returns an engine with one thread for `rules`, or NULL. End it with outflank_destroy(). */
Outflank *judge_for_openings(const Rules *rules, Error *error);
Outflank *judge_for_endings(const Rules *rules, Error *error);

/* Gives Black's score in discs by a shallow search, whatever was searched before. */
bool judge_estimate(Outflank *judge, const Position *position, double *out, Error *error);

/* Gives Black's exact margin. Fails after outflank_stop(), with ERROR_STOPPED. */
bool judge_solve(Outflank *judge, const Position *position, int32_t *out, Error *error);

#endif
