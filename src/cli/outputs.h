/* outputs.h - tells the guard (platform/output.h) which files a command line names. */
#ifndef OUTFLANK_CLI_OUTPUTS_H
#define OUTFLANK_CLI_OUTPUTS_H

#include "cli/invocation.h"
#include "platform/output.h"

/* Fails if standard output, the log or --save is a file that the command line names for another
 * use. */
bool outputs_check(const Invocation *invocation, Error *error);

/* Opens the file that `flag` names, which must be no other file of the run. */
OutputFile *outputs_open(const Invocation *invocation, const char *flag, WriteMode mode,
                         Error *error);

/* Reports why that failed. Naming one file twice is wrong usage, and the rest is bad input. */
ExitStatus outputs_refuse(const Invocation *invocation, const Error *error);

/* Replaces the file with `text`, and tells the user of any copy that was kept. */
bool outputs_replace(const Invocation *invocation, OutputFile *output, const Text *text,
                     Error *error);

#endif
