/* perft.c - counts the game tree, to check the move generator. */
#include <inttypes.h>

#include "cli/subcommands.h"

static ExitStatus run(const Invocation *invocation)
{
    enum { DEPTH_MAX = 2 * OUTFLANK_SQUARES_MAX };
    int64_t depth = 0;
    if (!parse_integer(invocation->operands[0], 0, DEPTH_MAX, &depth)) {
        return invocation_misuse(invocation, "DEPTH must be 0 to %d, not '%.40s'", DEPTH_MAX,
                                 invocation->operands[0]);
    }
    Outflank *const engine = invocation_engine(invocation);
    if (engine == NULL) {
        return STATUS_BAD_INPUT;
    }
    (void)fprintf(invocation->streams.out, "%" PRIu64 "\n", outflank_perft(engine, (int32_t)depth));
    outflank_destroy(engine);
    return STATUS_DONE;
}

const Subcommand SUBCOMMAND_PERFT = {
    .name = "perft",
    .operands = "DEPTH",
    .summary = "Count the positions DEPTH plies from the start",
    .details = "A pass uses a ply, and a finished game is one leaf.\n",
    .operands_min = 1,
    .operands_max = 1,
    .scope = TAKES_ALL_OPTIONS,
    .refused = "depth nodes move-time overhead skill variety seed ponder columns log "
               "output weights book learn repertoire encoding",
    .run = run,
};
