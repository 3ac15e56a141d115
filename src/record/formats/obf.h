/* obf.h - files of positions, one a line, with or without scores: `POSITION; G8:+18; H1:+12;` */
#ifndef OUTFLANK_RECORD_FORMATS_OBF_H
#define OUTFLANK_RECORD_FORMATS_OBF_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "board/position.h"
#include "text/lines.h"

typedef struct {
    Square move;   /* SQUARE_PASS for a pass; SQUARE_NONE for a score with no move. */
    int32_t discs; /* The final margin for the side to move. */
} ScoredMove;

typedef struct {
    Rules rules; /* Those asked for, at the size of this position. */
    Position position;
    int32_t score_count;
    ScoredMove scores[BOARD_SQUARES_MAX]; /* In the file's order. Not checked for legality. */
} Problem;

/* Reads a position (position_text.h) and its scores, or a transcript, which stands for the
 * position that it reaches. On failure `*out` holds nothing of use. */
bool obf_read_line(const char *line, const Rules *rules, Problem *out, Error *error);

/* Returns the highest score given. Requires score_count > 0. */
int32_t obf_best_score(const Problem *problem);

typedef struct {
    LineReader lines; /* `lines.number` is the line of the last problem or error. */
    Rules rules;
    bool begun;
    uint64_t title_lines;
} ObfReader;

/* `file` stays the caller's, and should be open in binary mode. */
ObfReader obf_reader_start(FILE *file, const Rules *rules);
void obf_reader_release(ObfReader *reader);

/* Reads the next problem. Skips empty rows, comments (#, %) and a title above the first position;
 * a file of nothing but a title is READ_BAD. The message has no line number. */
ReadStatus obf_reader_next(ObfReader *reader, Problem *out, Error *error);

#endif
