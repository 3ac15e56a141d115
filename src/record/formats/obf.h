/* obf.h - a position on one line, with or without scores: `POSITION; G8:+18; H1:+12;` */
#ifndef OUTFLANK_RECORD_FORMATS_OBF_H
#define OUTFLANK_RECORD_FORMATS_OBF_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "record/problem.h"
#include "text/lines.h"

/* Reads the scores that start folded `*text` into `problem`, and steps past them to any comment.
 * `size` is that of the board. */
bool obf_scan_scores(const char **text, int32_t size, Problem *problem, Error *error);

/* Appends the position as a line with no scores. */
void obf_write(Text *out, int32_t size, const Position *position);

/* Going: use record/problem_reader.h. */
typedef struct {
    LineReader lines;
    Rules rules;
    bool begun;
    uint64_t title_lines;
} ObfReader;
ObfReader obf_reader_start(FILE *file, const Rules *rules);
void obf_reader_release(ObfReader *reader);
ReadStatus obf_reader_next(ObfReader *reader, Problem *out, Error *error);
bool obf_read_line(const char *line, const Rules *rules, Problem *out, Error *error);
int32_t obf_best_score(const Problem *problem);

#endif
