/* settings_line.h - the line of a results file that holds the settings of a run. */
#ifndef OUTFLANK_MATCH_SETTINGS_LINE_H
#define OUTFLANK_MATCH_SETTINGS_LINE_H

#include "match/identity.h"
#include "match/settings.h"
#include "text/json_reader.h"

/* `fingerprint` stands for the openings. `identities` has one for each engine. */
void settings_line_append(Text *out, const MatchSettings *settings, uint64_t fingerprint,
                          const Identity *identities);

/* Fails on a format that is not known. */
bool settings_line_schedule(const JsonValue *line, Schedule *out, Error *error);

/* Checks that the games of two runs can be counted together, except for their openings and their
 * engines' identities. With `one_shard` they must be of the same shard. */
bool settings_line_agrees(const JsonValue *found, const JsonValue *wanted, bool one_shard,
                          Error *error);

/* Checks that no engine's program or input files differ, as far as both runs recorded them. */
bool settings_line_same_builds(const JsonValue *earlier, const JsonValue *later, Schedule schedule,
                               Error *change);

/* Returns more for a run that recorded more about its engines; 0 for nothing, or for NULL. */
int32_t settings_line_build_detail(const JsonValue *line);

/* Gives all but the files. */
Identity settings_line_identity(const JsonValue *line, uint32_t engine);
Sprt settings_line_sprt(const JsonValue *line);

#endif
