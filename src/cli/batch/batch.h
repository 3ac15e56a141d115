/* batch.h - does a job for every position that a subcommand is given. */
#ifndef OUTFLANK_CLI_BATCH_BATCH_H
#define OUTFLANK_CLI_BATCH_BATCH_H

#include "cli/batch/task.h"

/* What such subcommands share: rows for their tables of flags, and the start of their help. */
#define BATCH_JSON_FLAG "json", NULL, "Write one JSON object a position"
#define BATCH_SHARD_FLAG "shard", "I/N", "Take only every Nth position, from the Ith"
#define BATCH_EVERY_FLAG "every", NULL, "Take every position of each game, not just the last"
#define BATCH_HELP                                                                                 \
    "FILE has a position or a transcript on each line, or games in any known format; - is\n"       \
    "standard input. A position or a game may be typed in its place.\n"

/* The options that none of them has a use for. */
#define BATCH_REFUSED "overhead skill variety seed ponder columns log book learn repertoire"

/* Reads the operand, or its --shard, answers in that order, and returns the exit status. */
ExitStatus batch_run(Job job);

#endif
