/* names.h - finding a person by name. */
#ifndef OUTFLANK_TEXT_NAMES_H
#define OUTFLANK_TEXT_NAMES_H

#include <stdbool.h>

/* Returns whether `name` has every word of `wanted`, in any order and any case. Words are whole, so
 * a surname is enough but "Ann" does not find "Anna". An empty `wanted` matches nothing. */
bool name_matches(const char *name, const char *wanted);

/* Returns whether the two have the same words, as "LEE, Ann" and "Ann Lee" do. */
bool name_is_same(const char *one, const char *other);

/* As name_matches(), for a name that a user typed: after a leading '=' it must be the whole name.
 */
bool name_fits(const char *name, const char *wanted);

#endif
