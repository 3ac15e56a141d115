/* filter.h - what the reading of a collection needs to know of an OutflankFilter. */
#ifndef OUTFLANK_ENGINE_FILTER_H
#define OUTFLANK_ENGINE_FILTER_H

#include "base/ranges.h"
#include "outflank/games.h"

/* Returns the numbers of the games that are wanted. An empty set means all. */
const Ranges *filter_game_numbers(const OutflankFilter *filter);

#endif
