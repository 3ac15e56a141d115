/* serve.c - the program without a subcommand: an engine for a front end or a script. */
#include "cli/subcommands.h"
#include "platform/console.h"
#include "protocol/server.h"

static ExitStatus run(const Invocation *invocation)
{
    const Streams *const streams = &invocation->streams;
    Outflank *const engine = invocation_engine(invocation);
    if (engine == NULL) {
        return STATUS_BAD_INPUT;
    }
    if (console_is_terminal(streams->in)) {
        (void)fputs("Outflank speaks GTP here: type 'help', or run 'outflank play' for a game.\n",
                    streams->err);
    }
    const bool served = server_run(engine, streams->in, streams->out, streams->err);
    outflank_destroy(engine);
    return served ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Subcommand SUBCOMMAND_SERVE = {
    .name = "",
    .operands = "",
    .summary = "Speak GTP, or the NBoard protocol, on standard input and output",
    .scope = TAKES_ALL_OPTIONS,
    .run = run,
};
