/* notation.h - colours, squares, positions and scores as text. */
#ifndef OUTFLANK_RECORD_NOTATION_H
#define OUTFLANK_RECORD_NOTATION_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"
#include "board/position.h"

/* GTP has no column I; transcripts and Quarry do. They differ from size 10. */
typedef enum { COLUMNS_SKIP_I, COLUMNS_CONSECUTIVE } Columns;

/* Returned by value, so that it can stand in an argument list. */
typedef struct {
    char text[16];
} Label;

/* Returns "black" or "white". */
const char *notation_colour_name(Colour colour);

/* Reads b, w, black or white, in any case. */
bool notation_parse_colour(const char *text, Colour *out);

/* Reads "2" or "2:white". On failure the outputs hold nothing of use. */
bool notation_parse_handicap(const char *text, int32_t *corners, Colour *colour);

/* Returns "F5" or "pass", as GTP writes them. */
Label notation_vertex(int32_t size, Columns columns, Square square);

/* Returns "f5" or "pass", as transcripts and JSON write them. */
Label notation_square(int32_t size, Square square);

/* Reads a square of the board from the start of `text`, in any case. Returns the bytes used, or 0
 * if there is none. */
size_t notation_scan_square(int32_t size, Columns columns, const char *text, Square *out);

/* Reads a square or "pass", with nothing after it. */
bool notation_parse_move(int32_t size, Columns columns, const char *text, Square *out);

/* Appends the squares row by row from a1 (X, O, -), a space and the side to move. */
void notation_append_position(Text *out, int32_t size, const Position *position);

/* Reads [[[DAYS.]HH:]MM:]SS, up to SECONDS_MAX. A dot in the seconds is a fraction. On failure
 * `*seconds` is left alone. */
bool notation_parse_duration(const char *text, double *seconds);

/* Returns "+1.25", or "-4" when the score is exact. */
Label notation_score(double discs, bool exact);

/* Returns "B+4", "W+10" or "0". */
Label notation_result(int32_t black_margin);

#endif
