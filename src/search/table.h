/* table.h - the memory of the transposition table; entries.h reads and writes it.
 *
 * These calls need sole access. Each search has a generation, and each entry carries that of its
 * writer, so emptying the table only marks the generations so far as invalid.
 */
#ifndef OUTFLANK_SEARCH_TABLE_H
#define OUTFLANK_SEARCH_TABLE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A zeroed Table has no memory yet. */
typedef struct {
    void *memory; /* Buckets, in the layout of the variant in use. */
    size_t bytes;
    size_t bytes_in_use;
    size_t bytes_touched; /* The rest is still zero. */
    size_t bucket_bytes;
    uint64_t bucket_count;
    uint32_t generation;
    uint32_t first_generation; /* Entries older than this count as empty. */
} Table;

/* Gives `table` empty memory of `bytes`, or as large a part as can be had. Returns false if not
 * even a small table can be. */
bool table_reserve(Table *table, size_t bytes);
void table_release(Table *table);

/* Empties the table without touching its memory. */
void table_forget(Table *table);

/* Touches the pages of the part that table_begin() would use, until the deadline or
 * `stop`, which may be NULL. Returns the `useful_bytes` that keep a search within the touched
 * pages. */
size_t table_warm(Table *table, size_t useful_bytes, double deadline_s, const atomic_bool *stop);

/* Starts a search that should spread over no more than `useful_bytes`, since the first touch of a
 * page is slow and a small table stays in the caches. The part in use only grows until the table is
 * emptied. Returns false if the generations ran out and began again. */
bool table_begin(Table *table, size_t bucket_bytes, size_t useful_bytes);

#endif
