/* obf.h - a position on one line, with or without scores: `POSITION; G8:+18; H1:+12;` */
#ifndef OUTFLANK_RECORD_FORMATS_OBF_H
#define OUTFLANK_RECORD_FORMATS_OBF_H

#include <stdbool.h>
#include <stdint.h>

#include "record/problem.h"

/* Reads the scores that start folded `*text` into `problem`, and steps past them to any comment.
 * `size` is that of the board. */
bool obf_scan_scores(const char **text, int32_t size, Problem *problem, Error *error);

/* Returns the ';' at which scores follow a transcript in folded `text`, or NULL. */
const char *obf_find_scores(const char *text);

/* Appends the position as a line with no scores. */
void obf_write(Text *out, int32_t size, const Position *position);

#endif
