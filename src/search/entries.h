/* entries.h - the transposition table's entries. Compiled for each variant.
 *
 * An entry holds the whole board, so a hit is never for another position. Any thread may probe or
 * store at any time, and neither ever waits: a writer makes the slot's sequence number odd while
 * it works, a reader that sees the number odd or changed finds nothing, and a second writer gives
 * up.
 */
#ifndef OUTFLANK_SEARCH_ENTRIES_H
#define OUTFLANK_SEARCH_ENTRIES_H

#include <assert.h>
#include <stdatomic.h>

#include "base/compiler.h"
#include "board/score.h"
#include "board_kernels.h"
#include "search/draft.h"
#include "search/table.h"

typedef _Atomic uint64_t TableWord;

/* What a search established: the score lies in [lower, upper]. */
typedef struct {
    Score lower;
    Score upper;
    int32_t depth;
    Selectivity selectivity;
    Square move; /* Worth trying first at any depth; SQUARE_NONE if unknown. */
} TableEntry;

typedef struct {
    TableWord header; /* The generation in the high bits, and the sequence number in the low. */
    TableWord entry;
    TableWord player[BOARD_WORDS];
    TableWord opponent[BOARD_WORDS];
} Slot;

typedef struct {
    Slot slots[2];
} Bucket;

static inline uint64_t board_hash(Board board)
{
    uint64_t hash = 0;
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        /* A product carries only upwards, so the high bits are folded down first. */
        const uint64_t own = bits_word(board.player, i) ^ hash;
        const uint64_t other = bits_word(board.opponent, i);
        hash = (own ^ own >> 29) * 0x9E3779B97F4A7C15 + (other ^ other >> 31) * 0xD6E8FEB86659FD93;
    }
    return hash;
}

static inline Bucket *entries_bucket(const Table *table, Board board)
{
    return (Bucket *)table->memory + (((board_hash(board) >> 32) * table->bucket_count) >> 32);
}

static inline uint64_t entry_pack(TableEntry entry)
{
    return (uint64_t)(uint16_t)entry.lower | (uint64_t)(uint16_t)entry.upper << 16 |
           (uint64_t)entry.move << 32 | (uint64_t)entry.selectivity << 48 |
           (uint64_t)(uint16_t)entry.depth * (UINT64_C(1) << 52);
}

static inline TableEntry entry_unpack(uint64_t word)
{
    return (TableEntry){.lower = (int16_t)word,
                        .upper = (int16_t)(word >> 16),
                        .move = (Square)(word >> 32),
                        .selectivity = (Selectivity)(word >> 48 & 15),
                        .depth = (int32_t)(word >> 52)};
}

static inline bool entry_serves(const TableEntry *entry, Draft draft)
{
    return entry->depth >= draft.depth && entry->selectivity >= draft.selectivity;
}

static inline uint64_t word_read(const TableWord *word)
{
    return atomic_load_explicit(word, memory_order_acquire);
}

static inline void word_write(TableWord *word, uint64_t value)
{
    atomic_store_explicit(word, value, memory_order_release);
}

static inline bool slot_holds(const Table *table, const Slot *slot, uint64_t header, Board board)
{
    uint64_t difference = 0;
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        difference |= word_read(&slot->player[i]) ^ bits_word(board.player, i);
        difference |= word_read(&slot->opponent[i]) ^ bits_word(board.opponent, i);
    }
    return difference == 0 && header >> 32 >= table->first_generation;
}

/* Copies what is known of `board` to `*out` and returns true, or leaves it and returns false. */
static inline bool entries_probe(const Table *table, Board board, TableEntry *out)
{
    const Bucket *const bucket = entries_bucket(table, board);
    for (size_t i = 0; i < COUNT_OF(bucket->slots); i++) {
        const Slot *const slot = &bucket->slots[i];
        const uint64_t header = word_read(&slot->header);
        if (slot_holds(table, slot, header, board)) {
            const uint64_t entry = word_read(&slot->entry);
            if (header % 2 != 0 || word_read(&slot->header) != header) {
                return false;
            }
            *out = entry_unpack(entry);
            return true;
        }
    }
    return false;
}

/* Returns the priority of a slot against replacement. Deep and recent entries have the highest. */
static inline int64_t slot_worth(const Table *table, const Slot *slot, uint64_t header)
{
    const int64_t generation = (int64_t)(header >> 32);
    return generation < table->first_generation
               ? 0
               : 4 * generation + entry_unpack(word_read(&slot->entry)).depth;
}

/* Returns what to keep of two entries on one board. */
static inline TableEntry entry_merge(TableEntry old, TableEntry fresh)
{
    if (old.depth > fresh.depth ||
        (old.depth == fresh.depth && old.selectivity > fresh.selectivity)) {
        return old;
    }
    /* Selective searches may contradict each other, and then the newer one stands. */
    if (old.depth == fresh.depth && old.selectivity == fresh.selectivity &&
        old.lower <= fresh.upper && fresh.lower <= old.upper) {
        fresh.lower = int_max(fresh.lower, old.lower);
        fresh.upper = int_min(fresh.upper, old.upper);
    }
    fresh.move = fresh.move != SQUARE_NONE ? fresh.move : old.move;
    return fresh;
}

/* Offers `entry` to the table. An interrupted search must not call this. */
static inline void entries_store(const Table *table, Board board, TableEntry entry)
{
    assert(entry.lower <= entry.upper);
    Slot *const slots = entries_bucket(table, board)->slots;
    const uint64_t headers[] = {word_read(&slots[0].header), word_read(&slots[1].header)};
    size_t way = slot_holds(table, &slots[1], headers[1], board);
    if (way == 1 || slot_holds(table, &slots[0], headers[0], board)) {
        entry = entry_merge(entry_unpack(word_read(&slots[way].entry)), entry);
    } else {
        way = slot_worth(table, &slots[1], headers[1]) < slot_worth(table, &slots[0], headers[0]);
    }

    /* The claim fails if the slot has changed since the reads above. */
    Slot *const slot = &slots[way];
    uint64_t header = headers[way];
    if (header % 2 != 0 || !atomic_compare_exchange_strong(&slot->header, &header, header + 1)) {
        return;
    }
    word_write(&slot->entry, entry_pack(entry));
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        word_write(&slot->player[i], bits_word(board.player, i));
        word_write(&slot->opponent[i], bits_word(board.opponent, i));
    }
    word_write(&slot->header, (uint64_t)table->generation << 32 | (uint32_t)(header + 2));
}

#endif
