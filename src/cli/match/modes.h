/* modes.h - the two things that `outflank match` does. */
#ifndef OUTFLANK_CLI_MATCH_MODES_H
#define OUTFLANK_CLI_MATCH_MODES_H

#include "cli/invocation.h"

/* Plays the commands that are the operands. */
ExitStatus match_play(const Invocation *invocation);

/* Merges the results files that are the operands. */
ExitStatus match_report(const Invocation *invocation);

#endif
