/* characters.h - reduces the variants of a character to one, so that readers need match only that.
 */
#ifndef OUTFLANK_TEXT_CHARACTERS_H
#define OUTFLANK_TEXT_CHARACTERS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

/* Replaces `out` by `text` in lower case, with full-width forms, typographic dashes, quotes and
 * spaces, and pictures of discs as plain ASCII. White space becomes ' ' and is trimmed from both
 * ends. Invisible characters are dropped. Other characters stay. Returns the contents of `out`. */
const char *characters_fold(Text *out, const char *text);

/* Returns the place in `text` that is `offset` bytes into its folded form. */
const char *characters_unfold(const char *text, size_t offset);

/* Appends `text` as UTF-8 that is safe on a terminal: control characters become spaces. */
void characters_append_shown(Text *out, const char *text, bool keep_lines);

/* Returns whether `c`, from folded text, is part of a word in some alphabet. */
static inline bool folded_is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (unsigned char)c >= 0x80;
}

/* Returns the length of `word` if folded `text` starts with it and no letter follows, or else 0. */
size_t folded_match_word(const char *text, const char *word);

#endif
