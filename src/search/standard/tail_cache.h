/* tail_cache.h - bounds that the tail has proved.
 *
 * Private, and small enough to stay near the core: the shared table is too slow for such small
 * proofs.
 */
#ifndef OUTFLANK_SEARCH_STANDARD_TAIL_CACHE_H
#define OUTFLANK_SEARCH_STANDARD_TAIL_CACHE_H

#include "search/entries.h"

enum { TAIL_CACHE_BITS = 13 };

typedef struct {
    Board board;
    uint32_t epoch;
    int8_t lower; /* In discs. */
    int8_t upper;
} TailEntry;

typedef struct {
    uint32_t epoch; /* Entries of any other do not exist. */
    TailEntry entries[1 << TAIL_CACHE_BITS];
} TailCache;

static inline TailEntry *tail_cache_slot(TailCache *cache, Board board)
{
    return &cache->entries[board_hash(board) >> (64 - TAIL_CACHE_BITS)];
}

static inline bool tail_cache_holds(const TailCache *cache, const TailEntry *slot, Board board)
{
    return ((slot->board.player ^ board.player) | (slot->board.opponent ^ board.opponent) |
            (slot->epoch ^ cache->epoch)) == 0;
}

/* Returns the entry for a search at `alpha` that returned `bound`. */
static inline TailEntry tail_cache_entry(const TailCache *cache, Board board, int32_t alpha,
                                         int32_t bound)
{
    return (TailEntry){board, cache->epoch, (int8_t)(bound > alpha ? bound : -BOARD_SQUARES),
                       (int8_t)(bound > alpha ? BOARD_SQUARES : bound)};
}

#endif
