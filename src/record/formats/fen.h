/* fen.h - a position in the manner of chess, as PGN needs it: `8/8/8/3pP3/3Pp3/8/8/8 b`.
 *
 * Row 8 comes first, p is a black disc and P a white one.
 */
#ifndef OUTFLANK_RECORD_FORMATS_FEN_H
#define OUTFLANK_RECORD_FORMATS_FEN_H

#include <stdbool.h>

#include "base/error.h"
#include "base/text.h"
#include "board/position.h"

/* Both are for the 8x8 board alone. On failure `*out` is left alone. */
bool fen_read(const char *text, Position *out, Error *error);
void fen_write(Text *out, const Position *position);

#endif
