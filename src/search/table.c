#include "search/table.h"

#include <string.h>

#include "platform/memory.h"

enum { SMALLEST_BYTES = 1 << 16 };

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

bool table_begin(Table *table, size_t bucket_bytes, size_t useful_bytes)
{
    /* Under another layout, old boards would be read as headers. */
    const bool worn_out = table->generation >= UINT32_MAX - 1;
    if (worn_out || (table->bucket_bytes != 0 && table->bucket_bytes != bucket_bytes)) {
        memset(table->memory, 0, table->bytes_touched);
        table->bytes_touched = 0;
        table->generation = worn_out ? 0 : table->generation;
        table_forget(table);
    }
    table->generation++;
    table->bucket_bytes = bucket_bytes;

    /* Growing moves every entry out of reach, so do it seldom. */
    if (useful_bytes > table->bytes_in_use) {
        size_t bytes = SMALLEST_BYTES;
        while (bytes < useful_bytes && bytes <= table->bytes / 4) {
            bytes *= 4;
        }
        table->bytes_in_use = bytes < useful_bytes ? table->bytes : bytes;
    }
    if (table->bytes_in_use > table->bytes_touched) {
        table->bytes_touched = table->bytes_in_use;
    }
    table->bucket_count = table->bytes_in_use / bucket_bytes;
    return !worn_out;
}
