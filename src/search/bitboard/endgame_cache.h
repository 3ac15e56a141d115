/* endgame_cache.h - bounds that the endgame has proved.
 *
 * Each thread has its own, small enough to stay in the processor's cache: the shared table is too
 * slow for such small proofs.
 */
#ifndef OUTFLANK_SEARCH_BITBOARD_ENDGAME_CACHE_H
#define OUTFLANK_SEARCH_BITBOARD_ENDGAME_CACHE_H

#include "search/entries.h"

enum { ENDGAME_CACHE_BITS = 13 };

typedef struct {
    Board board;
    uint32_t epoch;
    int8_t lower; /* In discs. */
    int8_t upper;
} EndgameEntry;

typedef struct {
    uint32_t epoch; /* Entries from any other epoch count as empty. */
    EndgameEntry entries[1 << ENDGAME_CACHE_BITS];
} EndgameCache;

static inline EndgameEntry *endgame_cache_slot(EndgameCache *cache, Board board)
{
    return &cache->entries[board_hash(board) >> (64 - ENDGAME_CACHE_BITS)];
}

static inline bool endgame_cache_holds(const EndgameCache *cache, const EndgameEntry *slot,
                                       Board board)
{
    return ((slot->board.player ^ board.player) | (slot->board.opponent ^ board.opponent) |
            (slot->epoch ^ cache->epoch)) == 0;
}

/* Returns the entry for a search at `alpha` that returned `bound`. */
static inline EndgameEntry endgame_cache_entry(const EndgameCache *cache, Board board,
                                               int32_t alpha, int32_t bound)
{
    return (EndgameEntry){board, cache->epoch, (int8_t)(bound > alpha ? bound : -BOARD_SQUARES),
                          (int8_t)(bound > alpha ? BOARD_SQUARES : bound)};
}

#endif
