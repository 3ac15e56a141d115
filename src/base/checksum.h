/* checksum.h - a checksum that tells changed bytes apart. It is no defence against forgery. */
#ifndef OUTFLANK_BASE_CHECKSUM_H
#define OUTFLANK_BASE_CHECKSUM_H

#include <inttypes.h>
#include <stddef.h>

#define CHECKSUM_START UINT64_C(0xCBF29CE484222325)
#define CHECKSUM_FORMAT "%016" PRIx64

/* FNV-1a. */
static inline uint64_t checksum_add(uint64_t sum, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        sum = (sum ^ (unsigned char)bytes[i]) * 0x100000001B3;
    }
    return sum;
}

#endif
