/* entries.h - search results remembered across transpositions. Compiled for each variant.
 *
 * An entry holds the whole board, so a hit is never for another position. Any thread may probe or
 * store at any time, and neither ever waits: a writer makes the entry's sequence number odd while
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
} Finding;

typedef struct {
    TableWord header; /* The generation above, and the sequence number below. */
    TableWord finding;
    TableWord player[BOARD_WORDS];
    TableWord opponent[BOARD_WORDS];
} Entry;

typedef struct {
    Entry entries[2];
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

static inline uint64_t finding_pack(Finding finding)
{
    return (uint64_t)(uint16_t)finding.lower | (uint64_t)(uint16_t)finding.upper << 16 |
           (uint64_t)finding.move << 32 | (uint64_t)finding.selectivity << 48 |
           (uint64_t)(uint16_t)finding.depth * (UINT64_C(1) << 52);
}

static inline Finding finding_unpack(uint64_t word)
{
    return (Finding){.lower = (int16_t)word,
                     .upper = (int16_t)(word >> 16),
                     .move = (Square)(word >> 32),
                     .selectivity = (Selectivity)(word >> 48 & 15),
                     .depth = (int32_t)(word >> 52)};
}

static inline bool finding_serves(const Finding *finding, Draft draft)
{
    return finding->depth >= draft.depth && finding->selectivity >= draft.selectivity;
}

static inline uint64_t word_read(const TableWord *word)
{
    return atomic_load_explicit(word, memory_order_acquire);
}

static inline void word_write(TableWord *word, uint64_t value)
{
    atomic_store_explicit(word, value, memory_order_release);
}

static inline bool entry_holds(const Table *table, const Entry *entry, uint64_t header, Board board)
{
    uint64_t difference = 0;
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        difference |= word_read(&entry->player[i]) ^ bits_word(board.player, i);
        difference |= word_read(&entry->opponent[i]) ^ bits_word(board.opponent, i);
    }
    return difference == 0 && header >> 32 >= table->first_generation;
}

/* Copies what is known of `board` to `*out` and returns true, or leaves it and returns false. */
static inline bool entries_probe(const Table *table, Board board, Finding *out)
{
    const Bucket *const bucket = entries_bucket(table, board);
    for (size_t i = 0; i < COUNT_OF(bucket->entries); i++) {
        const Entry *const entry = &bucket->entries[i];
        const uint64_t header = word_read(&entry->header);
        if (entry_holds(table, entry, header, board)) {
            const uint64_t finding = word_read(&entry->finding);
            if (header % 2 != 0 || word_read(&entry->header) != header) {
                return false;
            }
            *out = finding_unpack(finding);
            return true;
        }
    }
    return false;
}

/* Returns how much an entry deserves to stay: deep and recent ones most. */
static inline int64_t entry_worth(const Table *table, const Entry *entry, uint64_t header)
{
    const int64_t generation = (int64_t)(header >> 32);
    return generation < table->first_generation
               ? 0
               : 4 * generation + finding_unpack(word_read(&entry->finding)).depth;
}

/* Returns what to keep of two findings on one board. */
static inline Finding finding_merge(Finding old, Finding fresh)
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

/* Offers `finding` to the table. A search that was cut short has found nothing to offer. */
static inline void entries_store(const Table *table, Board board, Finding finding)
{
    assert(finding.lower <= finding.upper);
    Entry *const entries = entries_bucket(table, board)->entries;
    const uint64_t headers[] = {word_read(&entries[0].header), word_read(&entries[1].header)};
    size_t slot = entry_holds(table, &entries[1], headers[1], board);
    if (slot == 1 || entry_holds(table, &entries[0], headers[0], board)) {
        finding = finding_merge(finding_unpack(word_read(&entries[slot].finding)), finding);
    } else {
        slot = entry_worth(table, &entries[1], headers[1]) <
               entry_worth(table, &entries[0], headers[0]);
    }

    /* The claim fails if the entry has changed since the reads above. */
    Entry *const entry = &entries[slot];
    uint64_t header = headers[slot];
    if (header % 2 != 0 || !atomic_compare_exchange_strong(&entry->header, &header, header + 1)) {
        return;
    }
    word_write(&entry->finding, finding_pack(finding));
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        word_write(&entry->player[i], bits_word(board.player, i));
        word_write(&entry->opponent[i], bits_word(board.opponent, i));
    }
    word_write(&entry->header, (uint64_t)table->generation << 32 | (uint32_t)(header + 2));
}

#endif
