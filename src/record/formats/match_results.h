/* match_results.h - the games in the results file of `outflank match`, or in its --json output. */
#ifndef OUTFLANK_RECORD_FORMATS_MATCH_RESULTS_H
#define OUTFLANK_RECORD_FORMATS_MATCH_RESULTS_H

#include <stdbool.h>

#include "record/assumed.h"
#include "record/record.h"
#include "text/json_reader.h"

/* The format changes when an older program would misread a file; a new field or line does not. */
enum { MATCH_FORMAT_TWO_ENGINES = 1, MATCH_FORMAT_TOURNAMENT = 2 };

/* Each accepts any value, or NULL. */
bool match_results_is_settings(const JsonValue *line);
bool match_results_is_game(const JsonValue *line);

/* Gives the rules that a line of settings states, and the start with any handicap. */
bool match_results_start(const JsonValue *settings, Rules *rules, Position *start, Error *error);

/* Reads a game's line. `settings` may be NULL; the game is then read as `assumed` says. On failure
 * `record` holds nothing of use. */
bool match_results_read(const JsonValue *settings, const JsonValue *game, const Assumed *assumed,
                        Record *record, Error *error);

#endif
