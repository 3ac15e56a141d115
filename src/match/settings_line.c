#include "match/settings_line.h"

#include <stdio.h>
#include <string.h>

#include "base/checksum.h"
#include "record/formats/match_results.h"
#include "text/json.h"

#define IDENTITY_PREFIX "engine_"
static const char *const IDENTITY_KEYS[IDENTITY_PART_COUNT] = {
    [IDENTITY_NAME] = IDENTITY_PREFIX "name",
    [IDENTITY_VERSION] = IDENTITY_PREFIX "version",
    [IDENTITY_CHECKSUM] = IDENTITY_PREFIX "checksum",
};

#define FILES_KEY IDENTITY_PREFIX "files"

/* Stored results may lack these members. Each is written as "" when it has its default, so that it
 * then compares equal to a missing one. */
static const char *const LATER_KEYS[] = {"name1", "name2", "sprt_discs",
                                         "alpha", "beta",  "adjudicate"};

/* Writes `value` under `key`, and empties it for the next. */
static void put_text(Text *out, const char *key, Text *value)
{
    json_string(out, key, text_string(value));
    out->failed |= value->failed;
    text_clear(value);
}

static void put_entrant(Text *out, const MatchSettings *settings, uint32_t engine, Text *value)
{
    const Entrant *const entrant = &settings->entrants[engine];
    const EngineKey numbered = match_results_key("command", engine);
    json_string(out,
                schedule_is_tournament(settings->schedule) ? numbered.text
                                                           : outcome_side_name((Side)engine),
                entrant->command);
    json_string(out, match_results_key("name", engine).text,
                entrant->name != NULL ? entrant->name : "");
    json_string(out, match_results_key("dir", engine).text,
                entrant->directory != NULL ? entrant->directory : "");
    json_string(out, match_results_key("setup", engine).text,
                entrant->setup != NULL ? entrant->setup : "");
    if (entrant_has_clock(entrant)) {
        text_printf(value, "%.10g+%.10g", entrant->time.main_s, entrant->time.extra_s);
    } else {
        text_append(value, "none");
    }
    put_text(out, match_results_key("time", engine).text, value);
}

static void put_rules(Text *out, const MatchSettings *settings, Text *value)
{
    json_integer(out, "size", settings->rules.size);
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        json_string(out, rules_rule_name(rule),
                    rules_value_name(rule, rules_get(&settings->rules, rule)));
    }
    const bool white = settings->handicap_corners > 0 && settings->handicap_colour == COLOUR_WHITE;
    text_printf(value, "%" PRId32 "%s", settings->handicap_corners, white ? ":white" : "");
    put_text(out, "handicap", value);
    json_string(out, "columns", settings->columns == COLUMNS_SKIP_I ? "skip-i" : "consecutive");
}

static void put_judging(Text *out, const MatchSettings *settings, Text *value)
{
    const Sprt *const sprt = &settings->sprt;
    for (SprtKind kind = SPRT_ELO; kind <= SPRT_DISCS; kind++) {
        if (sprt->kind == kind) {
            text_printf(value, "%.10g,%.10g", sprt->lead0, sprt->lead1);
        }
        put_text(out, kind == SPRT_ELO ? "sprt" : "sprt_discs", value);
    }
    if (sprt->alpha != sprt_default().alpha) {
        text_printf(value, "%.10g", sprt->alpha);
    }
    put_text(out, "alpha", value);
    if (sprt->beta != sprt_default().beta) {
        text_printf(value, "%.10g", sprt->beta);
    }
    put_text(out, "beta", value);
    if (settings->adjudicate_empties > 0) {
        text_printf(value, "%" PRId32, settings->adjudicate_empties);
    }
    put_text(out, "adjudicate", value);
}

void settings_line_append(Text *out, const MatchSettings *settings, uint64_t fingerprint,
                          const Identity *identities)
{
    const Schedule schedule = settings->schedule;
    Text value = {0};
    json_begin_line(out, "settings");
    json_integer(out, "format",
                 schedule_is_tournament(schedule) ? MATCH_FORMAT_TOURNAMENT
                                                  : MATCH_FORMAT_TWO_ENGINES);
    if (schedule_is_tournament(schedule)) {
        json_integer(out, "engines", schedule.engines);
        json_boolean(out, "gauntlet", schedule.gauntlet);
    }
    for (uint32_t engine = 0; engine < schedule.engines; engine++) {
        put_entrant(out, settings, engine, &value);
        for (int32_t part = 0; part < IDENTITY_PART_COUNT; part++) {
            json_string(out, match_results_key(IDENTITY_KEYS[part], engine).text,
                        identities[engine].parts[part]);
        }
        input_files_put(out, match_results_key(FILES_KEY, engine).text, &identities[engine].files);
    }
    put_rules(out, settings, &value);

    /* A string, because many readers of JSON round numbers of 64 bits. */
    text_printf(&value, "%" PRId64, settings->seed);
    put_text(out, "seed", &value);
    text_printf(&value, CHECKSUM_FORMAT, fingerprint);
    put_text(out, "openings", &value);
    put_judging(out, settings, &value);
    text_printf(&value, "%" PRIu32 "/%" PRIu32, settings->shard.index + 1, settings->shard.count);
    put_text(out, "shard", &value);
    json_integer(out, "games", settings->games);
    json_end_line(out);
    text_release(&value);
}

bool settings_line_schedule(const JsonValue *line, Schedule *out, Error *error)
{
    out->gauntlet = strcmp(json_member_text(line, "gauntlet"), "true") == 0;
    return match_results_engines(line, &out->engines, error);
}

/* A match may be lengthened: no game depends on how many there are. */
static bool may_differ(const char *key, bool one_shard)
{
    return strcmp(key, "games") == 0 || strcmp(key, "openings") == 0 ||
           strncmp(key, IDENTITY_PREFIX, strlen(IDENTITY_PREFIX)) == 0 ||
           (strcmp(key, "shard") == 0 && !one_shard);
}

static bool member_agrees(const JsonValue *found, const JsonValue *wanted, const char *key,
                          Error *error)
{
    const char *const there = json_member_text(found, key);
    const char *const here = json_member_text(wanted, key);
    if (strcmp(there, here) == 0) {
        return true;
    }
    return strcmp(key, "format") == 0
               ? FAIL(error, "it has other settings: another number of engines")
               : FAIL(error, "it has other settings: \"%.20s\" is '%.100s' there, not '%.100s'",
                      key, there, here);
}

bool settings_line_agrees(const JsonValue *found, const JsonValue *wanted, bool one_shard,
                          Error *error)
{
    bool agrees = true;
    for (const JsonValue *member = wanted->first; agrees && member != NULL; member = member->next) {
        agrees =
            may_differ(member->key, one_shard) || member_agrees(found, wanted, member->key, error);
    }
    for (size_t i = 0; agrees && i < COUNT_OF(LATER_KEYS); i++) {
        agrees = member_agrees(found, wanted, LATER_KEYS[i], error);
    }
    return agrees;
}

Identity settings_line_identity(const JsonValue *line, uint32_t engine)
{
    Identity identity = {0};
    for (IdentityPart part = IDENTITY_NAME; part <= IDENTITY_CHECKSUM; part++) {
        identity_set(&identity, part,
                     json_member_text(line, match_results_key(IDENTITY_KEYS[part], engine).text));
    }
    return identity;
}

int32_t settings_line_build_detail(const JsonValue *line)
{
    return (json_member(line, match_results_key(IDENTITY_KEYS[IDENTITY_NAME], 0).text) != NULL) +
           (json_member(line, match_results_key(FILES_KEY, 0).text) != NULL);
}

/* Returns the name of a file in `files` that `others` lacks or has with another checksum. */
static const char *find_changed_file(const JsonValue *files, const JsonValue *others)
{
    for (const JsonValue *file = files->first; file != NULL; file = file->next) {
        if (strcmp(json_member_text(files, file->key), json_member_text(others, file->key)) != 0) {
            return file->key;
        }
    }
    return NULL;
}

static bool same_files(const JsonValue *earlier, const JsonValue *later, uint32_t engine,
                       Title title, Error *change)
{
    const JsonValue *const before = json_member(earlier, match_results_key(FILES_KEY, engine).text);
    const JsonValue *const after = json_member(later, match_results_key(FILES_KEY, engine).text);
    if (before == NULL || after == NULL) {
        return true;
    }
    const char *name = find_changed_file(before, after);
    name = name != NULL ? name : find_changed_file(after, before);
    return name == NULL || FAIL(change, "%.250s, which %s reads, has changed", name, title.text);
}

static bool same_program(const JsonValue *earlier, const JsonValue *later, uint32_t engine,
                         Title title, Error *change)
{
    const Identity before = settings_line_identity(earlier, engine);
    const Identity after = settings_line_identity(later, engine);
    if (!identity_conflicts(&before, &after)) {
        return true;
    }
    Text both = {0};
    identity_append(&both, &before);
    text_append(&both, " to ");
    identity_append(&both, &after);
    error_set(change, "%s has changed from %s", title.text, text_string(&both));
    text_release(&both);
    return false;
}

bool settings_line_same_builds(const JsonValue *earlier, const JsonValue *later, Schedule schedule,
                               Error *change)
{
    bool same = true;
    for (uint32_t engine = 0; same && engine < schedule.engines; engine++) {
        const Title title = schedule_title(schedule, engine);
        same = same_program(earlier, later, engine, title, change) &&
               same_files(earlier, later, engine, title, change);
    }
    return same;
}

Sprt settings_line_sprt(const JsonValue *line)
{
    Sprt sprt = sprt_default();
    sprt_parse_leads(json_member_text(line, "sprt"), SPRT_ELO, &sprt);
    sprt_parse_leads(json_member_text(line, "sprt_discs"), SPRT_DISCS, &sprt);
    sprt_parse_rate(json_member_text(line, "alpha"), &sprt.alpha);
    sprt_parse_rate(json_member_text(line, "beta"), &sprt.beta);
    return sprt;
}
