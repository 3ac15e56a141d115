#include "cli/subcommands.h"

static ExitStatus run(const Invocation *invocation)
{
    return invocation_misuse(invocation, "expected a subcommand");
}

const Subcommand SUBCOMMAND_SERVE = {
    .name = "",
    .operands = "",
    .summary = "Speak GTP, or the NBoard protocol, on standard input and output",
    .scope = TAKES_ALL_OPTIONS,
    .run = run,
};
