/* results.h - the results file: a line of settings, then a line for each game, all in JSON.
 *
 * Lines are only ever appended, so a crash can damage no more than the one being written. Files
 * of one match may be joined end to end.
 */
#ifndef OUTFLANK_MATCH_RESULTS_H
#define OUTFLANK_MATCH_RESULTS_H

#include <stdio.h>

#include "match/referee.h"
#include "match/tally.h"
#include "text/fields.h"

/* Changes when an older program would misread a file. A new field or type of line does not. */
enum { RESULTS_FORMAT = 1 };

/* What has been read from the files of one match. A zeroed Results has read nothing. */
typedef struct {
    Fields settings; /* Those that every file must have; the first file's, unless expected. */
    bool one_shard;  /* The files must agree on the shard too. */
    Tally tally;
    uint32_t planned_games;  /* The most that any file was started with. */
    uint32_t repeated_games; /* These and the next were left out. */
    uint32_t unfinished_lines;
} Results;

/* `fingerprint` stands for the openings. */
void results_append_settings(Text *out, const MatchSettings *settings, uint64_t fingerprint);
void results_append_game(Text *out, const MatchSettings *settings, const PlayedGame *game);

/* Makes `results` accept only files of the run that has this line of settings. */
bool results_expect(Results *results, const char *settings_line, Error *error);

/* Adds the games of `file`. On failure `*line` is the line at fault. */
bool results_read(Results *results, FILE *file, uint64_t *line, Error *error);
void results_release(Results *results);

/* Each requires settings to have been read. The command lasts as long as `results`. */
const char *results_command(const Results *results, Side side);
Sprt results_sprt(const Results *results);

/* Opens `path` for appending and writes `settings_line`. Unless `resumes`, it must be new. */
FILE *results_open(const char *path, bool resumes, const char *settings_line, Error *error);

/* Appends `line` and hands it to the system at once. */
bool results_write(FILE *file, const char *line, Error *error);

#endif
