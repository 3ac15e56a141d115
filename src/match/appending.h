/* appending.h - adds to a file of results or games, and never takes from it. */
#ifndef OUTFLANK_MATCH_APPENDING_H
#define OUTFLANK_MATCH_APPENDING_H

#include <stdio.h>

#include "base/error.h"

/* Opens `path`, which is made if need be, to append at the start of a line. Fails if it holds
 * anything, unless `may_exist`. A tail of zeros, as a power cut leaves, is removed first. */
FILE *appending_open(const char *path, bool may_exist, Error *error);

/* Appends `text` and passes it to the system at once. `what` names it in the message. */
bool appending_write(FILE *file, const char *text, const char *what, Error *error);

#endif
