/* limits.h - the limits that several layers share. docs/limits.md lists them for users. */
#ifndef OUTFLANK_BASE_LIMITS_H
#define OUTFLANK_BASE_LIMITS_H

#include <stdint.h>

enum {
    SECONDS_MAX = INT32_MAX, /* The most on any clock: GTP's largest integer. */
};

#endif
