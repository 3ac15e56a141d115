/* properties.h - the syntax that SGF and GGF share: `(;KEY[value]KEY[value][value];...)`. */
#ifndef OUTFLANK_RECORD_PROPERTIES_H
#define OUTFLANK_RECORD_PROPERTIES_H

#include <stdbool.h>

#include "record/variations.h"
#include "text/lines.h"

/* Walks the properties of one game up to the first ")", which ends its main line. */
typedef struct {
    char key[8]; /* In upper case. A key with several values comes once for each. */
    Text value;  /* Without its escapes. */
    Text folded; /* The same, folded (characters.h). */
    const char *next;
    bool is_ggf; /* Set it before the first value. */
} Properties;

/* `text` must outlive the walk. */
Properties properties_start(const char *text);
void properties_release(Properties *properties);

/* Reads the next value. READ_BAD is final. */
ReadStatus properties_next(Properties *properties, Error *error);

/* Steps past the "(", ";" or ")" that comes next, and returns it; or returns 0 if none does. This
 * lets a walk see the nodes and go on through the variations. */
char properties_take_mark(Properties *properties);

/* Returns whether `text` starts with a backslash that is read as an escape. Before a letter or a
 * digit it is kept, since many writers do not escape it. */
bool properties_is_escape(const char *text);

bool properties_key_is(const Properties *properties, const char *key);

/* Stores the value if `keys`, a table by Tag that may have gaps, names the key. */
void properties_read_tag(const Properties *properties, const char *const keys[TAG_COUNT],
                         Game *game);

/* Appends KEY[value] with escapes, unless the value is empty. */
void properties_append(Text *out, const char *key, const char *value);

/* Appends a number to three decimals, without trailing zeros. */
void properties_append_number(Text *out, double number);

/* Returns where a game opens in `line`, outside any comment in braces, or NULL. */
const char *properties_find_game(const char *line);

/* Copies one game to `out` as UTF-8, from `from` in the current line to its closing bracket, and
 * leaves the rest of the line to be read. A game past the limits of size or nesting ends the file.
 */
bool properties_collect(LineReader *lines, const char *from, Text *out, Error *error);

#endif
