/* shell_words.h - splits a command into words as a POSIX shell does, and expands nothing. */
#ifndef OUTFLANK_MATCH_SHELL_WORDS_H
#define OUTFLANK_MATCH_SHELL_WORDS_H

#include "base/error.h"

/* Returns the words and then NULL, in one block for the caller to free(). Returns NULL if there
 * are none, a quote is left open or memory is short.
 *
 * Unlike in a shell, a backslash before a letter, a digit or a dot is kept, so that a Windows path
 * needs no quoting. */
const char **shell_words_split(const char *command, Error *error);

#endif
