/* cli.h - the whole program, as a function that tests can call. */
#ifndef OUTFLANK_CLI_CLI_H
#define OUTFLANK_CLI_CLI_H

#include "cli/invocation.h"

/* `words` are the arguments after the program's name. */
ExitStatus cli_run(int32_t count, const char *const words[], Streams streams);

#endif
