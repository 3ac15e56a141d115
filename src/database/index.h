/* index.h - a hash table from a position to the games that reached it, and how each went on.
 *
 * It keeps a 64-bit key in place of the position: 12 bytes an entry, on a board of any size. With
 * ten million entries, about one search in 10^12 finds a game that does not belong.
 */
#ifndef OUTFLANK_DATABASE_INDEX_H
#define OUTFLANK_DATABASE_INDEX_H

#include "board/position.h"

enum { INDEX_BUCKET_BITS = 10, INDEX_BUCKETS = 1 << INDEX_BUCKET_BITS };

typedef struct IndexBlock IndexBlock;

/* A zeroed Index is empty. */
typedef struct {
    IndexBlock *buckets[INDEX_BUCKETS]; /* Each is a chain of blocks, so growing copies nothing. */
} Index;

void index_release(Index *index);

/* Positions that differ in a disc, in the turn or in how the rules play have different keys. */
uint64_t index_key(const Rules *rules, const Position *position);

/* `move` may be any Square. Returns false if memory is short. */
bool index_add(Index *index, uint64_t key, uint32_t game, Square move);

/* Calls `found` for every entry with that key. */
void index_find(const Index *index, uint64_t key,
                void (*found)(uint32_t game, Square move, void *context), void *context);

#endif
