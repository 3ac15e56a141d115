/* review_json.h - a review as JSON, the same over GTP and on the command line. */
#ifndef OUTFLANK_PROTOCOL_REVIEW_JSON_H
#define OUTFLANK_PROTOCOL_REVIEW_JSON_H

#include "base/text.h"
#include "outflank/outflank.h"

/* A reviewed game, and where it came from. */
typedef struct {
    const Outflank *game; /* Its `columns` option gives the letters of the squares. */
    const OutflankReview *review;
    const char *file; /* As the user named it; empty over GTP. */
    int64_t number;   /* Of the game in that file. */
    bool names_file;  /* There are several files, so the number alone does not identify the game. */
} Report;

/* Appends a line of type "move". It does not read `report->review`, which may still be running. */
void review_json_move(Text *out, const Report *report, const OutflankReviewedMove *move);

/* Appends the line of type "summary". */
void review_json_summary(Text *out, const Report *report);

/* These add members to the object that is open in `out`. */
void report_summary_members(Text *out, const Report *report);
void report_discs(Text *out, const char *key, double discs);
void report_grade(Text *out, OutflankGrade grade);

#endif
