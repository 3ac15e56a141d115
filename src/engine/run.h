/* run.h - runs a search for a public call, and turns what it finds into public results. */
#ifndef OUTFLANK_ENGINE_RUN_H
#define OUTFLANK_ENGINE_RUN_H

#include "engine/engine.h"

/* Completes `search` with the stop flag and the caller's limit and progress, and runs it. `request`
 * may be NULL. The result has no lines if there is no memory or no network. */
SearchResult engine_search(Outflank *engine, SearchRequest search, SearchResources resources,
                           const OutflankRequest *request);

/* Returns the limits that the options set. If they set none and `must_end`, there is one second. */
SearchLimits engine_limits(const Outflank *engine, bool must_end);

/* The lines last until the next call, and their moves as long as those of `result`. */
OutflankResult engine_publish(Outflank *engine, const SearchResult *result);

#endif
