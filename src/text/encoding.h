/* encoding.h - character sets by the names that files and users give them. */
#ifndef OUTFLANK_TEXT_ENCODING_H
#define OUTFLANK_TEXT_ENCODING_H

#include <stdbool.h>

#include "base/text.h"

/* The name of a character set, in any case. An empty name means UTF-8. */
typedef struct {
    char name[48];
} Encoding;

/* The units in which a file is cut into lines. */
typedef enum { UNITS_BYTES, UNITS_UTF16_LE, UNITS_UTF16_BE } CodeUnits;

CodeUnits encoding_units(const Encoding *encoding);

/* Returns whether this system can read the set. */
bool encoding_is_known(const Encoding *encoding);

/* Appends one line of `bytes` as UTF-8. Where they do not fit the set, or the system lacks it, what
 * is appended is not valid UTF-8. UTF-16 must already have been made UTF-8 (raw_lines.h). */
void encoding_decode(const Encoding *encoding, const char *bytes, Text *out);

#endif
