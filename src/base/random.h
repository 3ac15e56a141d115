/* random.h - seeded random numbers, the same on every platform. Not for secrets. */
#ifndef OUTFLANK_BASE_RANDOM_H
#define OUTFLANK_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* A SplitMix64 step. */
static inline uint64_t random_next(Random *random)
{
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
}

static inline Random random_from_seed(uint64_t seed)
{
    Random scrambler = {seed};
    return (Random){random_next(&scrambler)};
}

/* Returns one of many independent sequences of a seed, so that item `stream` of a job is the same
 * whichever thread or shard makes it. */
static inline Random random_stream(uint64_t seed, uint64_t stream)
{
    return random_from_seed(random_from_seed(seed).state + stream);
}

/* Returns a number from 0 to bound - 1. Requires bound > 0. */
static inline uint32_t random_below(Random *random, uint32_t bound)
{
    return (uint32_t)(((random_next(random) >> 32) * bound) >> 32);
}

/* Returns a number in [0, 1). */
static inline double random_fraction(Random *random)
{
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

#endif
