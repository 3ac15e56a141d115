/* subcommands.h - what the program can be asked to do. */
#ifndef OUTFLANK_CLI_SUBCOMMANDS_H
#define OUTFLANK_CLI_SUBCOMMANDS_H

#include "cli/invocation.h"

extern const Subcommand SUBCOMMAND_SERVE; /* The one without a name. */

extern const Subcommand SUBCOMMAND_PLAY;
extern const Subcommand SUBCOMMAND_PUZZLES;
extern const Subcommand SUBCOMMAND_REVIEW;
extern const Subcommand SUBCOMMAND_CONVERT;
extern const Subcommand SUBCOMMAND_OPENING;
extern const Subcommand SUBCOMMAND_BOOK;
extern const Subcommand SUBCOMMAND_SOLVE;
extern const Subcommand SUBCOMMAND_HINT;
extern const Subcommand SUBCOMMAND_EVALUATE;
extern const Subcommand SUBCOMMAND_MATCH;
extern const Subcommand SUBCOMMAND_BENCH;
extern const Subcommand SUBCOMMAND_PERFT;

#endif
