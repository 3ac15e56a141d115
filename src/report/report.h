/* report.h - a review for the terminal, or for a script. */
#ifndef OUTFLANK_REPORT_REPORT_H
#define OUTFLANK_REPORT_REPORT_H

#include "base/text.h"
#include "review/review.h"

/* Appends a heading, a row for each move with a graph of the score, and the summary. */
void report_table(Text *out, const Review *review);

/* Appends a line of type "move" for each move, then one of type "summary". */
void report_json(Text *out, const Review *review);

/* These append the members of those two objects. `ply` counts from 1. */
void report_move_members(Text *out, const Review *review, int32_t ply);
void report_summary_members(Text *out, const Review *review);

#endif
