/* compare.h - asks two builds for their moves in a set, and prints how much better the first's are.
 */
#ifndef OUTFLANK_YARDSTICK_COMPARE_H
#define OUTFLANK_YARDSTICK_COMPARE_H

#include <stdint.h>

#include "base/error.h"

typedef struct {
    const char *set_path; /* New scores are added to this file. */
    const char *commands[2];
    int64_t judge_nodes;
    int64_t positions; /* The most to use, from the start of the set. */
} Comparison;

/* After a signal, it reports on the positions that are done, and fails. */
bool compare_run(const Comparison *comparison, Error *error);

#endif
