/* game_line.h - the line of a results file that holds one game. */
#ifndef OUTFLANK_MATCH_GAME_LINE_H
#define OUTFLANK_MATCH_GAME_LINE_H

#include "match/referee.h"
#include "text/json_reader.h"

void game_line_append(Text *out, const MatchSettings *settings, const PlayedGame *game);

/* Changes `outcome` to what adjudication at `empties` would have made it. A game that ended sooner
 * stays as it is. `judge` is from judge_for_endings(), and `start` is the match's. */
bool game_line_adjudicate(const JsonValue *line, const Rules *rules, const Position *start,
                          int32_t empties, Outflank *judge, Outcome *outcome, Error *error);

#endif
