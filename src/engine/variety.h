/* variety.h - giving away a little in the opening, so that games differ. */
#ifndef OUTFLANK_ENGINE_VARIETY_H
#define OUTFLANK_ENGINE_VARIETY_H

#include "base/random.h"
#include "game/game.h"
#include "search/search.h"

enum { VARIETY_CANDIDATES = 5, VARIETY_CONCESSIONS = 64 };

/* What a move gave away. It is filed under the position that the move leads to, so it still counts
 * when a front end sends the whole game again for each move. */
typedef struct {
    Position after;
    Score loss;
} Concession;

/* The latest concessions. A count of 0 means none. */
typedef struct {
    Concession latest[VARIETY_CONCESSIONS]; /* A ring. */
    uint64_t count;
} Variety;

/* Returns whether `position` is early enough in the game for variety to apply. */
bool variety_applies(const Rules *rules, const Position *position);

/* Returns what `colour` has given away in `game`. */
Score variety_conceded(const Variety *variety, const Game *game, Colour colour);

/* Returns which line of `scored` to play from `position`, the next of `game`, and notes its cost.
 * `budget_discs` is for the whole game. */
int32_t variety_choose(Variety *variety, double budget_discs, const Game *game,
                       const Position *position, const SearchResult *scored, Random *random);

#endif
