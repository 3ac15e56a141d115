/* opening.h - where a pair of games starts, and the making of balanced openings. */
#ifndef OUTFLANK_MATCH_OPENING_H
#define OUTFLANK_MATCH_OPENING_H

#include "match/judge.h"
#include "match/settings.h"
#include "record/transcript.h"

/* Either moves from the start or a position. The game is never over at its end. */
typedef struct {
    bool is_position;
    Position start;
    Transcript transcript;
} Opening;

/* Makes the opening of `pair`: random moves that a shallow search finds even, or with a handicap
 * as uneven as the start. It depends only on the settings, `pair` and the program's evaluation.
 * `judge` is from judge_for_openings(). */
bool opening_generate(const MatchSettings *settings, Outflank *judge, uint32_t pair, Opening *out,
                      Error *error);

/* Appends the transcript or the position. */
void opening_append(Text *out, int32_t size, const Opening *opening);

#endif
