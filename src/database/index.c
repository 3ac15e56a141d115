#include "database/index.h"

#include <stdlib.h>

#include "base/random.h"

/* The bucket gives the low bits of a key, so an entry keeps its move in their place. */
enum { MOVE_MASK = INDEX_BUCKETS - 1, BLOCK_ENTRIES = 168 };
static_assert((int)SQUARE_NONE <= (int)MOVE_MASK, "a move fits in the bits of the bucket");

struct IndexBlock {
    IndexBlock *older;
    int32_t count;
    uint64_t keys_and_moves[BLOCK_ENTRIES];
    uint32_t games[BLOCK_ENTRIES];
};

void index_release(Index *index)
{
    for (int32_t i = 0; i < INDEX_BUCKETS; i++) {
        while (index->buckets[i] != NULL) {
            IndexBlock *const block = index->buckets[i];
            index->buckets[i] = block->older;
            free(block);
        }
    }
}

static uint64_t mix(uint64_t key, uint64_t word)
{
    return random_next(&(Random){key ^ word});
}

uint64_t index_key(const Rules *rules, const Position *position)
{
    const uint64_t kind = (uint64_t)rules->size << 5 | (uint64_t)rules->captures << 4 |
                          (uint64_t)rules->ending << 3 | (uint64_t)rules->goal << 2 |
                          (uint64_t)rules->scoring << 1 | (uint64_t)position->to_move;
    uint64_t key = mix(0, kind);
    for (int32_t i = 0; 64 * i < rules_squares(rules); i++) {
        key = mix(key, position->discs[COLOUR_BLACK].word[i]);
        key = mix(key, position->discs[COLOUR_WHITE].word[i]);
    }
    return key;
}

bool index_add(Index *index, uint64_t key, uint32_t game, Square move)
{
    IndexBlock **const bucket = &index->buckets[key & MOVE_MASK];
    if (*bucket == NULL || (*bucket)->count == BLOCK_ENTRIES) {
        IndexBlock *const fresh = malloc(sizeof *fresh);
        if (fresh == NULL) {
            return false;
        }
        fresh->older = *bucket;
        fresh->count = 0;
        *bucket = fresh;
    }
    IndexBlock *const block = *bucket;
    block->keys_and_moves[block->count] = (key & ~(uint64_t)MOVE_MASK) | move;
    block->games[block->count++] = game;
    return true;
}

void index_find(const Index *index, uint64_t key,
                void (*found)(uint32_t game, Square move, void *context), void *context)
{
    for (const IndexBlock *block = index->buckets[key & MOVE_MASK]; block != NULL;
         block = block->older) {
        for (int32_t i = 0; i < block->count; i++) {
            if ((block->keys_and_moves[i] ^ key) <= MOVE_MASK) {
                found(block->games[i], (Square)(block->keys_and_moves[i] & MOVE_MASK), context);
            }
        }
    }
}
