/* position_text.h - one position, as people and other programs write it.
 *
 * The squares run row by row from a1: X, * or B for black, O or W for white, and - . or _ for
 * empty, in any case or width, with any spaces, commas, slashes or bars between. The side to move
 * follows, as a disc or as "black" or "white". It is never guessed. The size may stand first.
 */
#ifndef OUTFLANK_RECORD_POSITION_TEXT_H
#define OUTFLANK_RECORD_POSITION_TEXT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "board/position.h"

enum { SIZE_ANY = 0 };

/* Reads a position; anything after a ';' is ignored. `*size` is the size required, or SIZE_ANY to
 * have it set from the number of squares. On failure the outputs are left alone. */
bool position_text_read(const char *text, int32_t *size, Position *out, Error *error);

/* The same for the start of folded text (characters.h). Steps `*text` past the position. */
bool position_text_scan(const char **text, int32_t *size, Position *out, Error *error);

/* Returns whether folded `text` is meant as a position, even a damaged one, and is not prose. */
bool position_text_is_likely(const char *text);

/* Returns 'x', 'o' or '-' for a folded character that shows a square, or else NUL. */
char position_text_cell(char c);

#endif
