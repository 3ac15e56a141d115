/* results.h - gathers the games of one match from its results files, and checks that every run in
 * them had the same settings.
 */
#ifndef OUTFLANK_MATCH_RESULTS_H
#define OUTFLANK_MATCH_RESULTS_H

#include <stdio.h>

#include "match/judge.h"
#include "match/played_openings.h"
#include "match/scoreboard.h"
#include "text/json_reader.h"

/* Two runs have the same openings if their fingerprints agree, or if both generated them. */
typedef struct {
    bool known;
    bool generated;
    char fingerprint[24];
} OpeningSource;

/* What has been read from the files of one match. A zeroed Results has read nothing. */
typedef struct {
    /* The caller may set this first, to have the games adjudicated at so many empty squares. */
    int32_t adjudicate_empties;

    JsonDocument settings; /* Those that every file must have; the first file's, unless expected. */
    Scoreboard board;
    Error change; /* How an engine differs between two runs; an empty message if none does. */
    PlayedOpenings openings; /* Kept only to resume a match that generates them. */
    uint32_t planned_games;  /* The most that any file was started with, in all pairings. */
    uint32_t repeated_games; /* These and the next were left out. */
    uint32_t unfinished_lines;

    /* Private. */
    bool resumes;
    OpeningSource source;
    JsonDocument builds; /* The settings of the run that says most about its engines. */
    Outflank *judge;
} Results;

/* Makes `results` accept only files of the run that has this line of settings. */
bool results_expect(Results *results, const char *settings_line, bool generates_openings,
                    Error *error);

/* Adds the games of `file`. On failure `*line` is the line at fault. */
bool results_read(Results *results, FILE *file, uint64_t *line, Error *error);
void results_release(Results *results);

#endif
