#include "cli/match/flags.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { GAMES_DEFAULT = 100, SPRT_GAMES_DEFAULT = 100000, SEED_DEFAULT = 1 };
static const double PATIENCE_DEFAULT_S = 60;

static bool wrong_value(const Invocation *invocation, const char *name, const char *wanted,
                        Error *error)
{
    return FAIL(error, "--%s must be %s, not '%.40s'", name, wanted,
                invocation_flag(invocation, name));
}

typedef struct {
    char text[FLAG_NAME_BYTES];
} FlagName;

static FlagName engine_flag(const char *stem, uint32_t engine)
{
    FlagName name;
    (void)snprintf(name.text, sizeof name.text, "%s%" PRIu32, stem, engine + 1);
    return name;
}

static bool read_time(const Invocation *invocation, uint32_t engine, TimeControl *out, Error *error)
{
    const char *const own = invocation_flag(invocation, engine_flag("time", engine).text);
    const char *const time = own != NULL ? own : invocation_flag(invocation, "time");
    if (time == NULL || parse_same_word(time, "none")) {
        return true;
    }
    out->timing = TIMING_INCREMENT;
    return invocation_parse_time(time, &out->main_s, &out->extra_s) ||
           FAIL(error, "--time must be [MM:]SS[+INCREMENT] and above zero, not '%.40s'", time);
}

static bool read_entrant(const Invocation *invocation, uint32_t engine, MatchFlags *flags,
                         Error *error)
{
    const FlagName setup_flag = engine_flag("setup", engine);
    Text *const setup = &flags->setups[engine];
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        const Setting *const setting = &invocation->settings[i];
        if (strcmp(setting->name, setup_flag.text) == 0) {
            text_printf(setup, "%s%s", setup->length > 0 ? "\n" : "", setting->value);
        }
    }
    Entrant *const entrant = &flags->entrants[engine];
    *entrant = (Entrant){.command = invocation->operands[engine],
                         .directory = invocation_flag(invocation, engine_flag("dir", engine).text),
                         .setup = text_string(setup)};
    return read_time(invocation, engine, &entrant->time, error);
}

/* A flag that ends in a number is for that engine. */
static bool check_engine_numbers(const Invocation *invocation, Error *error)
{
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        const char *const name = invocation->settings[i].name;
        const char *const digits = name + strcspn(name, "0123456789");
        int64_t number = 0;
        if (*digits != '\0' && !parse_integer(digits, 1, invocation->operand_count, &number)) {
            return FAIL(error, "--%s is for an engine that is not there: %d commands were given",
                        name, (int)invocation->operand_count);
        }
    }
    return true;
}

static bool has_namesake(const MatchFlags *flags, uint32_t engine)
{
    const char *const name = entrant_name(&flags->entrants[engine]);
    for (uint32_t earlier = 0; earlier < engine; earlier++) {
        if (strcmp(entrant_name(&flags->entrants[earlier]), name) == 0) {
            return true;
        }
    }
    return false;
}

static bool read_names(const Invocation *invocation, MatchFlags *flags, Error *error)
{
    const Schedule schedule = flags->settings.schedule;
    uint32_t engine = 0;
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        const Setting *const setting = &invocation->settings[i];
        if (strcmp(setting->name, "name") != 0) {
            continue;
        }
        if (engine == schedule.engines) {
            return FAIL(error, "there are more names than commands");
        }
        flags->entrants[engine].name = setting->value;
        if (setting->value[0] == '\0' || has_namesake(flags, engine++)) {
            return FAIL(error, "each --name must be a name of its own, not '%.40s'",
                        setting->value);
        }
    }
    /* The same command may be given twice, with different clocks or set-up lines. A number then
     * tells the two apart. */
    for (; schedule_is_tournament(schedule) && engine < schedule.engines; engine++) {
        if (has_namesake(flags, engine)) {
            text_printf(&flags->names[engine], "%s (%" PRIu32 ")", flags->entrants[engine].command,
                        engine + 1);
            flags->entrants[engine].name = text_string(&flags->names[engine]);
        }
    }
    return true;
}

static bool read_entrants(const Invocation *invocation, MatchFlags *flags, Error *error)
{
    if (invocation->operand_count < SIDE_COUNT) {
        return FAIL(error, "expected two commands, each in quotes of its own");
    }
    if (invocation->operand_count > MATCH_ENGINES_MAX) {
        return FAIL(error, "a tournament has at most %d engines", MATCH_ENGINES_MAX);
    }
    flags->settings.schedule =
        (Schedule){.engines = (uint32_t)invocation->operand_count,
                   .gauntlet = invocation_flag(invocation, "gauntlet") != NULL};
    for (uint32_t engine = 0; engine < flags->settings.schedule.engines; engine++) {
        if (!read_entrant(invocation, engine, flags, error)) {
            return false;
        }
    }
    return check_engine_numbers(invocation, error) && read_names(invocation, flags, error);
}

bool match_flags_is_test(const char *name)
{
    return strcmp(name, "sprt") == 0 || strcmp(name, "sprt-discs") == 0 ||
           strcmp(name, "alpha") == 0 || strcmp(name, "beta") == 0;
}

bool match_flags_have_test(const Invocation *invocation)
{
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        if (match_flags_is_test(invocation->settings[i].name)) {
            return true;
        }
    }
    return false;
}

static bool read_test(const Invocation *invocation, Schedule schedule, Sprt *sprt, Error *error)
{
    const char *const elo = invocation_flag(invocation, "sprt");
    const char *const discs = invocation_flag(invocation, "sprt-discs");
    const char *const alpha = invocation_flag(invocation, "alpha");
    const char *const beta = invocation_flag(invocation, "beta");
    if (!match_flags_have_test(invocation)) {
        return true;
    }
    if (schedule_is_tournament(schedule)) {
        return FAIL(error, "an SPRT compares two engines, and there are %" PRIu32,
                    schedule.engines);
    }
    if (elo != NULL && discs != NULL) {
        return FAIL(error, "give --sprt or --sprt-discs, not both");
    }
    if (elo != NULL && !sprt_parse_leads(elo, SPRT_ELO, sprt)) {
        return wrong_value(invocation, "sprt", "ELO0,ELO1, rising and within 1000, such as 0,10",
                           error);
    }
    if (discs != NULL && !sprt_parse_leads(discs, SPRT_DISCS, sprt)) {
        return wrong_value(invocation, "sprt-discs", "D0,D1, rising, such as 0,0.5", error);
    }
    if (alpha != NULL && !sprt_parse_rate(alpha, &sprt->alpha)) {
        return wrong_value(invocation, "alpha", "a chance above 0 and below 0.5", error);
    }
    if (beta != NULL && !sprt_parse_rate(beta, &sprt->beta)) {
        return wrong_value(invocation, "beta", "a chance above 0 and below 0.5", error);
    }
    return sprt->kind != SPRT_NONE || FAIL(error, "--alpha and --beta need --sprt or --sprt-discs");
}

bool match_flags_read_test(const Invocation *invocation, Schedule schedule, Sprt *sprt)
{
    Error error;
    return read_test(invocation, schedule, sprt, &error) || invocation_complain(invocation, &error);
}

bool match_flags_read_adjudication(const Invocation *invocation, int32_t *empties)
{
    int64_t value = 0;
    const bool valid =
        invocation_integer(invocation, "adjudicate", 0, MATCH_ADJUDICATE_MAX, &value);
    *empties = (int32_t)value;
    return valid;
}

static bool read_conduct(const Invocation *invocation, MatchSettings *settings, Error *error)
{
    static const char *const COLUMNS[] = {
        [COLUMNS_SKIP_I] = "skip-i", [COLUMNS_CONSECUTIVE] = "consecutive", NULL};
    const char *const patience = invocation_flag(invocation, "patience");
    const char *const columns = invocation_flag(invocation, "columns");
    int32_t letters = COLUMNS_SKIP_I;
    if (patience != NULL && !parse_decimal(patience, 1e-3, 1e9, &settings->patience_s)) {
        return wrong_value(invocation, "patience", "seconds, from 0.001 to 1e9", error);
    }
    if (columns != NULL && !parse_word(columns, COLUMNS, &letters)) {
        return wrong_value(invocation, "columns", "skip-i or consecutive", error);
    }
    settings->columns = (Columns)letters;
    return read_test(invocation, settings->schedule, &settings->sprt, error);
}

static bool read_extent(const Invocation *invocation, MatchSettings *settings)
{
    int64_t games = settings->sprt.kind != SPRT_NONE ? SPRT_GAMES_DEFAULT : GAMES_DEFAULT;
    int64_t concurrency = 1;
    const bool valid =
        invocation_integer(invocation, "games", 1, settings_games_max(settings->schedule),
                           &games) &&
        invocation_integer(invocation, "concurrency", 1, MATCH_CONCURRENCY_MAX, &concurrency) &&
        invocation_integer(invocation, "seed", -INT64_MAX, INT64_MAX, &settings->seed) &&
        invocation_shard(invocation, &settings->shard);
    settings->games = (uint32_t)games;
    settings->concurrency = (uint32_t)concurrency;
    return valid;
}

bool match_flags_read(const Invocation *invocation, MatchFlags *out)
{
    *out = (MatchFlags){.settings = {.entrants = out->entrants,
                                     .rules = invocation->rules,
                                     .handicap_corners = invocation->handicap_corners,
                                     .handicap_colour = invocation->handicap_colour,
                                     .seed = SEED_DEFAULT,
                                     .shard = {.count = 1},
                                     .sprt = sprt_default(),
                                     .patience_s = PATIENCE_DEFAULT_S}};
    MatchSettings *const settings = &out->settings;
    Error error;
    if (!read_entrants(invocation, out, &error) || !read_conduct(invocation, settings, &error)) {
        return invocation_complain(invocation, &error);
    }
    return match_flags_read_adjudication(invocation, &settings->adjudicate_empties) &&
           read_extent(invocation, settings);
}

void match_flags_release(MatchFlags *flags)
{
    for (uint32_t engine = 0; engine < MATCH_ENGINES_MAX; engine++) {
        text_release(&flags->setups[engine]);
        text_release(&flags->names[engine]);
    }
}
