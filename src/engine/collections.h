/* collections.h - reading an OutflankGames without copying each game into an engine. */
#ifndef OUTFLANK_ENGINE_COLLECTIONS_H
#define OUTFLANK_ENGINE_COLLECTIONS_H

#include "engine/engine.h"
#include "text/lines.h"

/* Points `*out` at the next game whose number `filter` wants; any game if `filter` is NULL. The
 * game lasts until the next call. */
ReadStatus collection_next(OutflankGames *games, const OutflankFilter *filter, const Game **out,
                           Error *error);

/* Returns its path, or the name that messages use for a stream or a text. */
const char *collection_name(const OutflankGames *games);

#endif
