/* rules_text.h - rules in a file: "anti", or "captures=orthogonal goal=fewest". */
#ifndef OUTFLANK_RECORD_RULES_TEXT_H
#define OUTFLANK_RECORD_RULES_TEXT_H

#include <stdbool.h>

#include "base/error.h"
#include "base/text.h"
#include "board/rules.h"

/* Sets all of `*rules` but the size from folded `text`. What the text leaves unsaid is standard.
 * Words that change no rule, such as "xot", are skipped; any other that is unknown is an error. */
bool rules_text_read(const char *text, Rules *rules, Error *error);

/* Returns whether folded `text` has the word "xot". */
bool rules_text_is_xot(const char *text);

/* Appends the name of a preset, or else the rules that are not standard. */
void rules_text_write(Text *out, const Rules *rules);

#endif
