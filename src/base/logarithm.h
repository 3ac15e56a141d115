/* logarithm.h - powers of two and their inverse, in integers, so that every machine agrees. */
#ifndef OUTFLANK_BASE_LOGARITHM_H
#define OUTFLANK_BASE_LOGARITHM_H

#include "base/integer.h"

/* A logarithm to base 2, in which LOG_DOUBLING stands for 1. */
typedef int32_t Log;

enum { LOG_BITS = 8, LOG_DOUBLING = 1 << LOG_BITS, LOG_MAX = 54 * LOG_DOUBLING };

/* Returns how far the curve bends from a straight line between two powers. */
static inline int32_t log_bend(int32_t fraction)
{
    return 11 * fraction * (LOG_DOUBLING - fraction) / (32 * LOG_DOUBLING);
}

/* Right to about 1%. Requires 0 < value < log_power(LOG_MAX + LOG_DOUBLING). */
static inline Log log_of(uint64_t value)
{
    const int32_t whole = word_highest(value);
    const int32_t fraction = (int32_t)((value << LOG_BITS >> whole) % LOG_DOUBLING);
    return whole * LOG_DOUBLING + fraction + log_bend(fraction);
}

/* The inverse, rounded down. `log` is clamped to the range from 0 to LOG_MAX. */
static inline uint64_t log_power(Log log)
{
    const uint32_t held = (uint32_t)int_clamp(log, 0, LOG_MAX);
    const int32_t fraction = (int32_t)(held % LOG_DOUBLING);
    return (uint64_t)(LOG_DOUBLING + fraction - log_bend(fraction)) << held / LOG_DOUBLING >>
           LOG_BITS;
}

#endif
