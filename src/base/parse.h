/* parse.h - strict reading of words and numbers, whatever the locale.
 *
 * Each function reads the whole of `text`. On failure it returns false and leaves its output alone.
 */
#ifndef OUTFLANK_BASE_PARSE_H
#define OUTFLANK_BASE_PARSE_H

#include <stdbool.h>
#include <stdint.h>

/* Part `index` of `count` equal parts of a job; users write it I/N, with I from 1. */
typedef struct {
    uint32_t index; /* From 0. */
    uint32_t count;
} Shard;

static inline char ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool ascii_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Compares ASCII letters without regard to case. */
bool parse_same_word(const char *a, const char *b);

/* Finds `text`, in any case, among `words`, which end with NULL. */
bool parse_word(const char *text, const char *const words[], int32_t *index);

/* Reads a decimal integer from `low` to `high`, with an optional sign. */
bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *out);

/* Reads a finite decimal such as -1.5 or 2e-3, from `low` to `high`. */
bool parse_decimal(const char *text, double low, double high, double *out);

bool parse_shard(const char *text, Shard *out);

static inline bool shard_holds(Shard shard, uint64_t item)
{
    return item % shard.count == shard.index;
}

#endif
