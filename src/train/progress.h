/* progress.h - a line on a long job's state, every few seconds. */
#ifndef OUTFLANK_TRAIN_PROGRESS_H
#define OUTFLANK_TRAIN_PROGRESS_H

#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *log;
    const char *unit;
    uint64_t first; /* Done before this run began. */
    uint64_t total;
    double start_s;
    double shown_s;
} Progress;

Progress progress_start(FILE *log, const char *unit, uint64_t first, uint64_t total);
void progress_show(Progress *progress, uint64_t done);

#endif
