/* diagram.h - a board drawn as rows of text, with or without row numbers and a frame. */
#ifndef OUTFLANK_RECORD_FORMATS_DIAGRAM_H
#define OUTFLANK_RECORD_FORMATS_DIAGRAM_H

#include <stdbool.h>
#include <stdint.h>

#include "board/position.h"
#include "text/lines.h"

typedef struct {
    bool known;
    Colour colour;
} Turn;

/* Sets `*turn` if folded `text` says whose move it is, as in "White to move" or "turn: X". */
void diagram_note_turn(const char *text, Turn *turn);

/* Returns whether folded `text` could be a row of a board. */
bool diagram_is_row(const char *text);

/* Reads the diagram whose first row is the next line. `turn` is what was said above it; the side to
 * move may also stand beside or below. READ_END means that the line was only a ruled line. */
ReadStatus diagram_read(LineReader *lines, Turn turn, int32_t *size, Position *out, Error *error);

#endif
