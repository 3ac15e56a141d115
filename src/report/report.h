/* report.h - a reviewed game, and its JSON. */
#ifndef OUTFLANK_REPORT_REPORT_H
#define OUTFLANK_REPORT_REPORT_H

#include "base/text.h"
#include "outflank/games.h"
#include "outflank/review.h"
#include "record/notation.h"

typedef struct {
    const Outflank *game; /* Its `columns` option is `consecutive`, as in a transcript. */
    const OutflankReview *review;
    const char *file; /* As the user named it. */
    int64_t number;   /* In that file. */
    bool names_file;  /* There are several, so the number is not enough. */
} Report;

/* Returns "f5" or "pass". */
Label report_square(const Report *report, OutflankMove move);

/* Returns a loss, which has no sign: "1.25", or "4" when it is exact. */
Label report_loss(double discs, bool exact);

/* Appends a line of type "move" for each move, then one of type "summary". */
void report_json(Text *out, const Report *report);

/* These add members to the object that is open in `out`. */
void report_summary_members(Text *out, const Report *report);
void report_discs(Text *out, const char *key, double discs);
void report_grade(Text *out, OutflankGrade grade);

#endif
