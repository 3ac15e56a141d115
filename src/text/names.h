/* names.h - finding a person by name. */
#ifndef OUTFLANK_TEXT_NAMES_H
#define OUTFLANK_TEXT_NAMES_H

#include <stdbool.h>

/* Returns whether `name` has every word of `wanted`, in any order and any case. Words are whole, so
 * a surname is enough but "Ann" does not find "Anna". An empty `wanted` matches nothing. */
bool name_matches(const char *name, const char *wanted);

#endif
