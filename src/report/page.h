/* page.h - reviews as one web page that needs no other file. */
#ifndef OUTFLANK_REPORT_PAGE_H
#define OUTFLANK_REPORT_PAGE_H

#include "base/text.h"
#include "report/listing.h"
#include "report/player.h"

/* The page of web/report/ and a NUL, defined in a file that the build makes. */
extern const unsigned char PAGE_TEMPLATE[];

/* A page is these three calls on one Text, the second once for each game. Names and comments reach
 * the page only as JSON strings, which its script shows only as text. */
void page_begin(Text *out);
void page_add(Text *out, const Report *report);
void page_end(Text *out, const PlayerTotals *player); /* `player` may be NULL. */

#endif
