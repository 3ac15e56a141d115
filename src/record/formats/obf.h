/* obf.h - a position on one line, with or without scores: `POSITION; G8:+18; H1:+12;` */
#ifndef OUTFLANK_RECORD_FORMATS_OBF_H
#define OUTFLANK_RECORD_FORMATS_OBF_H

#include <stdbool.h>
#include <stdint.h>

#include "record/problem.h"

/* Whether a number with no move, straight after the position, is its score. */
typedef enum {
    BARE_SCORE_ALONE, /* Only if no other such number follows, as one would in a table. */
    BARE_SCORE_FIRST, /* A table's heading says so. */
    BARE_SCORE_NEVER,
} BareScore;

/* Reads the scores that start folded `*text` into `problem`, and steps past them to any comment.
 * `size` is that of the board. */
bool obf_scan_scores(const char **text, int32_t size, BareScore bare, Problem *problem,
                     Error *error);

/* Returns the ';' at which scores follow a transcript in folded `text`, or NULL. */
const char *obf_find_scores(const char *text);

/* Appends the position as a line with no scores. */
void obf_write(Text *out, int32_t size, const Position *position);

#endif
