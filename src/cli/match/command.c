/* command.c - the command line of `outflank match`. */
#include "cli/match/modes.h"
#include "cli/subcommands.h"

static const Flag FLAGS[] = {
    {"games", "N", "For each pairing, with colours swapped in pairs (100; 100000 in a test)"},
    {"gauntlet", NULL, "Of three or more engines, pair only the first with the others"},
    {"name", "NAME", "What to call each engine, in their order (its command)"},
    {"time", "TIME", "[MM:]SS[+INCREMENT] a game for each engine (no clock)"},
    {"time#", "TIME", "The same, or none, for engine N: --time1, --time2..."},
    {"dir#", "FOLDER", "Where engine N runs"},
    {"setup#", "LINE", "Send this whenever engine N starts; may be repeated"},
    {"patience", "SECONDS", "With no answer for so long, an engine has hung (60)"},
    {"openings", "FILE", "Moves or positions, in any notation (generated and balanced)"},
    {"seed", "N", "Chooses the openings (1)"},
    {"columns", "LETTERS", "skip-i or consecutive, for GTP from size 10 (skip-i)"},
    {"sprt", "ELO0,ELO1", "Stop once the first engine's lead is shown to be one or the other"},
    {"sprt-discs", "D0,D1", "The same for its lead in discs a game, which takes fewer games"},
    {"alpha", "P", "The test's chance of wrongly accepting the greater lead (0.05)"},
    {"beta", "P", "And the lesser (0.05)"},
    {"adjudicate", "EMPTIES", "End each game there, with the exact score"},
    {"concurrency", "N", "Games at a time (1)"},
    {"shard", "I/N", "Play only part I of N"},
    {"results", "FILE", "Append each game to this new file"},
    {"resume", NULL, "Go on with the results file"},
    {"mix-builds", NULL, "Resume or report even if an engine or its files have changed"},
    {"save", "FILE", "Append each game to this .sgf, .ggf, .pgn, .obf or .txt"},
    {"report", NULL, "Play nothing; merge results files"},
    {"trace", NULL, "Show the engines' dialogue and their standard error"},
    {"json", NULL, "Write JSON lines"},
    {NULL, NULL, NULL},
};

static ExitStatus run(const Invocation *invocation)
{
    return invocation_flag(invocation, "report") != NULL ? match_report(invocation)
                                                         : match_play(invocation);
}

const Subcommand SUBCOMMAND_MATCH = {
    .name = "match",
    .operands = "COMMAND COMMAND...",
    .summary = "Play engines against each other",
    .details = "A COMMAND speaks GTP, or NBoard if it starts with nboard:DEPTH:. It is split into\n"
               "words as a shell would, but no shell runs it. Three or more play a round robin.\n"
               "'outflank match --report FILE...' merges results files. With --adjudicate or\n"
               "the flags of a test, it judges their games again.\n",
    .operands_min = 0,
    .operands_max = INT32_MAX,
    .flags = FLAGS,
    .scope = TAKES_GAME_OPTIONS,
    .run = run,
};
