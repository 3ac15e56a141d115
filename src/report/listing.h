/* listing.h - a review for the terminal. */
#ifndef OUTFLANK_REPORT_LISTING_H
#define OUTFLANK_REPORT_LISTING_H

#include "protocol/review_json.h"
#include "record/notation.h"

/* Returns "f5" or "pass", lettered as in a transcript. */
Label report_square(const Report *report, OutflankMove move);

/* Returns a loss, which has no sign: "1.25", or "4" when it is exact. */
Label report_loss(double discs, bool exact);

/* Appends a heading, a row for each move with a graph of the score, and the summary. */
void listing_write(Text *out, const Report *report);

/* Appends "3", or "3 of club.pgn" if there are several files. */
void listing_write_number(Text *out, const Report *report);

/* Appends "Black played e7 (-10.00), where d8 gives +2.00". */
void listing_write_mistake(Text *out, const Report *report, const OutflankReviewedMove *move);

#endif
