/* asset.h - the files of data/ that a build has not linked in. Only WebAssembly can fetch them. */
#ifndef OUTFLANK_PLATFORM_ASSET_H
#define OUTFLANK_PLATFORM_ASSET_H

#include <stddef.h>

#include "base/error.h"

/* Returns the bytes of the asset `name`, a string constant, or NULL. They are aligned to a cache
 * line and last as long as the program. Only the first success waits for a download. */
const void *asset_fetch(const char *name, size_t *length, Error *error);

#endif
