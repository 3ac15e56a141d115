/* filter.h - an OutflankFilter as collections and the database use it. */
#ifndef OUTFLANK_ENGINE_FILTER_H
#define OUTFLANK_ENGINE_FILTER_H

#include "base/ranges.h"
#include "game/game.h"
#include "outflank/games.h"

/* Returns the numbers of the games that are wanted. An empty set means all. */
const Ranges *filter_game_numbers(const OutflankFilter *filter);

/* What one filter has found out about one name, a bit for each condition. Matching names is slow,
 * and a database has the same few many times over. Zero it before the first use. */
typedef struct {
    uint8_t tried;
    uint8_t fits;
    uint8_t noted; /* The name has been added to that condition's namesakes. */
} FilterMemo;

typedef struct {
    const char *text;
    FilterMemo *memo;
} FilterTag;

/* All that a filter asks of a game. */
typedef struct {
    int64_t number;
    int32_t year;
    FilterTag event;
    FilterTag players[COLOUR_COUNT];
} FilterFacts;

bool filter_accepts(OutflankFilter *filter, const FilterFacts *game);
bool filter_accepts_game(OutflankFilter *filter, const Game *game, int64_t number);

#endif
