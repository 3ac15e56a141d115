/* match.c - the command line of `outflank match`. */
#include "cli/match.h"

#include <string.h>

#include "cli/subcommands.h"

enum { GAMES_DEFAULT = 100, SPRT_GAMES_DEFAULT = 100000, SEED_DEFAULT = 1 };
static const double PATIENCE_DEFAULT_S = 60;

static const Flag FLAGS[] = {
    {"games", "N", "How many, in pairs with colours swapped (100; 100000 with a test)"},
    {"time", "TIME", "[MM:]SS[+INCREMENT] a game for each engine (no clock)"},
    {"time1", "TIME", "The same, or none, for the first engine"},
    {"time2", "TIME", "And for the second"},
    {"dir1", "FOLDER", "Where the first engine runs"},
    {"dir2", "FOLDER", "And the second"},
    {"setup1", "LINE", "Send this whenever the first engine starts; may be repeated"},
    {"setup2", "LINE", "The same for the second"},
    {"patience", "SECONDS", "With no answer for so long, an engine has hung (60)"},
    {"openings", "FILE", "A transcript or a position a line (generated and balanced)"},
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
    {"report", NULL, "Play nothing; merge results files"},
    {"trace", NULL, "Show the engines' dialogue and their standard error"},
    {"json", NULL, "Write JSON lines"},
    {NULL, NULL, NULL},
};

static const struct {
    const char *time;
    const char *directory;
    const char *setup;
} SIDE_FLAGS[SIDE_COUNT] = {{"time1", "dir1", "setup1"}, {"time2", "dir2", "setup2"}};

/* Each reader below reports a wrong value and returns false. */

static bool wrong_value(const Invocation *invocation, const char *name, const char *wanted)
{
    invocation_misuse(invocation, "--%s must be %s, not '%.40s'", name, wanted,
                      invocation_flag(invocation, name));
    return false;
}

static bool read_time(const Invocation *invocation, Side side, TimeControl *out)
{
    const char *const own = invocation_flag(invocation, SIDE_FLAGS[side].time);
    Setting time = {.name = "time",
                    .value = own != NULL ? own : invocation_flag(invocation, "time")};
    Invocation only_time = *invocation;
    only_time.settings = &time;
    only_time.setting_count = 1;
    return time.value == NULL || parse_same_word(time.value, "none") ||
           invocation_time(&only_time, &out->total_s, &out->increment_s);
}

static bool read_entrant(const Invocation *invocation, Side side, Text *setup, Entrant *out)
{
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        const Setting *const setting = &invocation->settings[i];
        if (strcmp(setting->name, SIDE_FLAGS[side].setup) == 0) {
            text_printf(setup, "%s%s", setup->length > 0 ? "\n" : "", setting->value);
        }
    }
    *out = (Entrant){.command = invocation->operands[side],
                     .directory = invocation_flag(invocation, SIDE_FLAGS[side].directory),
                     .setup = text_string(setup)};
    return read_time(invocation, side, &out->time);
}

/* Changes `sprt` by the flags that were given. */
static bool read_test(const Invocation *invocation, Sprt *sprt)
{
    const char *const elo = invocation_flag(invocation, "sprt");
    const char *const discs = invocation_flag(invocation, "sprt-discs");
    const char *const alpha = invocation_flag(invocation, "alpha");
    const char *const beta = invocation_flag(invocation, "beta");
    if (elo != NULL && discs != NULL) {
        invocation_misuse(invocation, "give --sprt or --sprt-discs, not both");
        return false;
    }
    if (elo != NULL && !sprt_parse_leads(elo, SPRT_ELO, sprt)) {
        return wrong_value(invocation, "sprt", "ELO0,ELO1, rising and within 1000, such as 0,10");
    }
    if (discs != NULL && !sprt_parse_leads(discs, SPRT_DISCS, sprt)) {
        return wrong_value(invocation, "sprt-discs", "D0,D1, rising, such as 0,0.5");
    }
    if (alpha != NULL && !sprt_parse_rate(alpha, &sprt->alpha)) {
        return wrong_value(invocation, "alpha", "a chance above 0 and below 0.5");
    }
    if (beta != NULL && !sprt_parse_rate(beta, &sprt->beta)) {
        return wrong_value(invocation, "beta", "a chance above 0 and below 0.5");
    }
    return true;
}

bool match_read_test(const Invocation *invocation, Sprt *sprt)
{
    if (!read_test(invocation, sprt)) {
        return false;
    }
    if (sprt->kind == SPRT_NONE && match_has_test_flag(invocation)) {
        invocation_misuse(invocation, "--alpha and --beta need --sprt or --sprt-discs");
        return false;
    }
    return true;
}

static bool is_test_flag(const char *name)
{
    return strcmp(name, "sprt") == 0 || strcmp(name, "sprt-discs") == 0 ||
           strcmp(name, "alpha") == 0 || strcmp(name, "beta") == 0;
}

bool match_has_test_flag(const Invocation *invocation)
{
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        if (is_test_flag(invocation->settings[i].name)) {
            return true;
        }
    }
    return false;
}

static bool read_conduct(const Invocation *invocation, MatchSettings *settings)
{
    const char *const patience = invocation_flag(invocation, "patience");
    const char *const columns = invocation_flag(invocation, "columns");
    if (patience != NULL && !parse_decimal(patience, 1e-3, 1e9, &settings->patience_s)) {
        return wrong_value(invocation, "patience", "seconds, from 0.001 to 1e9");
    }
    if (columns != NULL && parse_same_word(columns, "consecutive")) {
        settings->columns = COLUMNS_CONSECUTIVE;
    } else if (columns != NULL && !parse_same_word(columns, "skip-i")) {
        return wrong_value(invocation, "columns", "skip-i or consecutive");
    }
    int64_t empties = 0;
    const bool valid =
        match_read_test(invocation, &settings->sprt) &&
        invocation_integer(invocation, "adjudicate", 0, MATCH_ADJUDICATE_MAX, &empties);
    settings->adjudicate_empties = (int32_t)empties;
    return valid;
}

static bool read_extent(const Invocation *invocation, MatchSettings *settings)
{
    int64_t games = settings->sprt.kind != SPRT_NONE ? SPRT_GAMES_DEFAULT : GAMES_DEFAULT;
    int64_t concurrency = 1;
    const bool valid =
        invocation_integer(invocation, "games", 1, MATCH_GAMES_MAX, &games) &&
        invocation_integer(invocation, "concurrency", 1, MATCH_CONCURRENCY_MAX, &concurrency) &&
        invocation_integer(invocation, "seed", -INT64_MAX, INT64_MAX, &settings->seed) &&
        invocation_shard(invocation, &settings->shard);
    settings->games = (uint32_t)games;
    settings->concurrency = (uint32_t)concurrency;
    return valid;
}

static ExitStatus run_report(const Invocation *invocation)
{
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        const char *const name = invocation->settings[i].name;
        if (strcmp(name, "report") != 0 && strcmp(name, "json") != 0 && !is_test_flag(name)) {
            return invocation_misuse(invocation,
                                     "--report reads the settings from its files, "
                                     "and takes no --%s",
                                     name);
        }
    }
    return invocation->operand_count > 0 ? match_report(invocation)
                                         : invocation_misuse(invocation, "expected --report FILE");
}

static ExitStatus run(const Invocation *invocation)
{
    if (invocation_flag(invocation, "report") != NULL) {
        return run_report(invocation);
    }
    if (invocation->operand_count != SIDE_COUNT) {
        return invocation_misuse(invocation, "expected two commands, each in quotes of its own");
    }
    const char *const results = invocation_flag(invocation, "results");
    if (results == NULL && invocation_flag(invocation, "resume") != NULL) {
        return invocation_misuse(invocation, "--resume needs --results FILE");
    }
    if (results != NULL && strcmp(results, "-") == 0) {
        return invocation_misuse(invocation, "--results needs a file; --json writes the games out");
    }
    MatchSettings settings = {.rules = invocation->rules,
                              .handicap_corners = invocation->handicap_corners,
                              .handicap_colour = invocation->handicap_colour,
                              .seed = SEED_DEFAULT,
                              .shard = {.count = 1},
                              .sprt = sprt_default(),
                              .patience_s = PATIENCE_DEFAULT_S};
    Text setups[SIDE_COUNT] = {{0}};
    bool valid = read_conduct(invocation, &settings) && read_extent(invocation, &settings);
    for (Side side = SIDE_FIRST; valid && side <= SIDE_SECOND; side++) {
        valid = read_entrant(invocation, side, &setups[side], &settings.entrants[side]);
    }
    const ExitStatus status = valid ? match_play(invocation, &settings) : STATUS_WRONG_USAGE;
    text_release(&setups[SIDE_FIRST]);
    text_release(&setups[SIDE_SECOND]);
    return status;
}

const Subcommand SUBCOMMAND_MATCH = {
    .name = "match",
    .operands = "COMMAND COMMAND",
    .summary = "Play two engines against each other",
    .details = "A COMMAND speaks GTP, or NBoard if it starts with nboard:DEPTH:. It is split into\n"
               "words as a shell would, but no shell runs it.\n"
               "'outflank match --report FILE...' merges results files.\n",
    .operands_min = 0,
    .operands_max = INT32_MAX,
    .flags = FLAGS,
    .scope = TAKES_GAME_OPTIONS,
    .run = run,
};
