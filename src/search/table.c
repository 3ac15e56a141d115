#include "search/table.h"

#include <string.h>

#include "platform/memory.h"
#include "platform/time.h"

enum {
    SMALLEST_BYTES = 1 << 16,
    /* Growing the part in use changes every index, and so loses the entries. It is done seldom. */
    GROWTH = 4,
    PAGE_BYTES = 1 << 12,
    WARMING_STEP_BYTES = 1 << 20,
};

bool table_reserve(Table *table, size_t bytes)
{
    table_release(table);
    for (; bytes >= SMALLEST_BYTES; bytes /= 2) {
        table->memory = memory_reserve(bytes);
        if (table->memory != NULL) {
            table->bytes = bytes;
            return true;
        }
    }
    return false;
}

void table_release(Table *table)
{
    memory_release(table->memory, table->bytes);
    table->memory = NULL;
    table->bytes = 0;
    table->bytes_touched = 0;
    table->bucket_bytes = 0;
    table_forget(table);
}

void table_forget(Table *table)
{
    table->first_generation = table->generation + 1;
    table->bytes_in_use = 0;
}

/* Returns the largest step of growth that fits into `bytes`, or the first. */
static size_t step_within(size_t bytes)
{
    size_t step = SMALLEST_BYTES;
    while (step <= bytes / GROWTH) {
        step *= GROWTH;
    }
    return step;
}

/* Returns the first step of growth that holds `useful_bytes`, or else the whole table. */
static size_t part_to_use(const Table *table, size_t useful_bytes)
{
    size_t step = SMALLEST_BYTES;
    while (step < useful_bytes && step <= table->bytes / GROWTH) {
        step *= GROWTH;
    }
    return step < useful_bytes ? table->bytes : step;
}

size_t table_warm(Table *table, size_t useful_bytes, double deadline_s, const atomic_bool *stop)
{
    volatile uint8_t *const memory = table->memory;
    const size_t wanted = part_to_use(table, useful_bytes);
    while (table->bytes_touched < wanted) {
        if (table->bytes_touched >= WARMING_STEP_BYTES &&
            table->bytes_touched % WARMING_STEP_BYTES == 0 &&
            (time_now_s() >= deadline_s || (stop != NULL && atomic_load(stop)))) {
            return step_within(table->bytes_touched);
        }
        memory[table->bytes_touched] = 0;
        const size_t left = wanted - table->bytes_touched;
        table->bytes_touched += left < PAGE_BYTES ? left : PAGE_BYTES;
    }
    return wanted;
}

bool table_begin(Table *table, size_t bucket_bytes, size_t useful_bytes)
{
    /* The memory must really be cleared when the generations run out, or when the buckets change
     * size, since old boards would then be read as headers. */
    const bool worn_out = table->generation >= UINT32_MAX - 1;
    if (worn_out || (table->bucket_bytes != 0 && table->bucket_bytes != bucket_bytes)) {
        memset(table->memory, 0, table->bytes_touched);
        table->generation = worn_out ? 0 : table->generation;
        table_forget(table);
    }
    table->generation++;
    table->bucket_bytes = bucket_bytes;

    if (useful_bytes > table->bytes_in_use) {
        table->bytes_in_use = part_to_use(table, useful_bytes);
    }
    if (table->bytes_in_use > table->bytes_touched) {
        table->bytes_touched = table->bytes_in_use;
    }
    table->bucket_count = table->bytes_in_use / bucket_bytes;
    return !worn_out;
}
