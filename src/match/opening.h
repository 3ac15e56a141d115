/* opening.h - where the games of a round start, and the making of balanced openings. */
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

/* Makes the opening of `round`: random moves that a shallow search finds even, or with a handicap
 * as uneven as the start. It depends only on the settings, `round` and the program's evaluation.
 * `judge` is from judge_for_openings(). */
bool opening_generate(const MatchSettings *settings, Outflank *judge, uint32_t round, Opening *out,
                      Error *error);

/* Returns whether opening_generate() could have made `opening`, with some evaluation or other. */
bool opening_is_generated(const Rules *rules, int64_t seed, uint32_t round, const Opening *opening);

/* Returns how many moves a game has, the opening's included, once those have been played and at
 * most `empties` squares are left. */
int32_t opening_moves_until(const Rules *rules, const Opening *opening, int32_t empties);

/* Reads what opening_append() wrote. `start` is where a transcript starts. */
bool opening_parse(const char *text, const Rules *rules, const Position *start, Opening *out,
                   Error *error);

/* Appends the transcript or the position. */
void opening_append(Text *out, int32_t size, const Opening *opening);

/* Returns the `moves_checksum` of a game from `opening`, whose moves `game` includes. */
uint64_t opening_game_checksum(const Opening *opening, int32_t size, const Transcript *game);

#endif
