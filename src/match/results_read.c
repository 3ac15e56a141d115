#include "match/results.h"

#include <math.h>
#include <string.h>

#include "base/integer.h"
#include "text/lines.h"

/* So that the sum over the longest match fits 63 bits. */
static const double THINKING_MAX_S = 9e5;

bool results_expect(Results *results, const char *settings_line, Error *error)
{
    Text line = {0};
    text_append_bytes(&line, settings_line, strcspn(settings_line, "\n"));
    const bool parsed = fields_parse(&results->settings, text_string(&line)) == FIELDS_READ;
    text_release(&line);
    results->one_shard = true;
    return parsed || FAIL_MEMORY(error);
}

void results_release(Results *results)
{
    fields_release(&results->settings);
    tally_release(&results->tally);
}

const char *results_command(const Results *results, Side side)
{
    return fields_get(&results->settings, outcome_side_name(side));
}

Sprt results_sprt(const Results *results)
{
    const Fields *const settings = &results->settings;
    Sprt sprt = sprt_default();
    sprt_parse_leads(fields_get(settings, "sprt"), SPRT_ELO, &sprt);
    sprt_parse_leads(fields_get(settings, "sprt_discs"), SPRT_DISCS, &sprt);
    sprt_parse_rate(fields_get(settings, "alpha"), &sprt.alpha);
    sprt_parse_rate(fields_get(settings, "beta"), &sprt.beta);
    return sprt;
}

static bool bad_field(const Fields *fields, const char *key, Error *error)
{
    const char *const value = fields_get(fields, key);
    return value[0] == '\0' ? FAIL(error, "\"%s\" is missing", key)
                            : FAIL(error, "\"%s\" cannot be %.40s", key, value);
}

static bool read_integer(const Fields *fields, const char *key, int64_t low, int64_t high,
                         int64_t *out, Error *error)
{
    double value = 0;
    if (!parse_decimal(fields_get(fields, key), (double)low, (double)high, &value) ||
        value != floor(value)) {
        return bad_field(fields, key, error);
    }
    *out = (int64_t)value;
    return true;
}

/* A match may be lengthened: no game depends on how many there are. */
static bool may_differ(const Results *results, const char *key)
{
    return strcmp(key, "games") == 0 || (strcmp(key, "shard") == 0 && !results->one_shard);
}

static bool settings_agree(const Results *results, const Fields *found, Error *error)
{
    const Fields *const wanted = &results->settings;
    for (int32_t i = 0; i < wanted->count; i++) {
        const char *const key = fields_key(wanted, i);
        if (may_differ(results, key) ||
            strcmp(fields_get(found, key), fields_get(wanted, key)) == 0) {
            continue;
        }
        if (strcmp(key, "openings") == 0) {
            return FAIL(error, "it has other settings: the openings came from another file, or "
                               "from another version of outflank");
        }
        return FAIL(error, "it has other settings: \"%.20s\" is '%.100s' there, not '%.100s'", key,
                    fields_get(found, key), fields_get(wanted, key));
    }
    return true;
}

static bool take_settings(Results *results, const Fields *fields, const char *line, Error *error)
{
    int64_t format = 0;
    int64_t games = 0;
    if (!read_integer(fields, "format", 1, INT32_MAX, &format, error)) {
        return false;
    }
    if (format != RESULTS_FORMAT) {
        return FAIL(error, "it is in format %d, and this version of outflank reads format %d",
                    (int)format, RESULTS_FORMAT);
    }
    if (!read_integer(fields, "games", 1, MATCH_GAMES_MAX, &games, error)) {
        return false;
    }
    if (results->settings.count == 0 && fields_parse(&results->settings, line) != FIELDS_READ) {
        return FAIL_MEMORY(error);
    }
    results->planned_games = (uint32_t)int_max((int32_t)results->planned_games, (int32_t)games);
    return settings_agree(results, fields, error);
}

static bool read_reason(const Fields *fields, Reason *out, Error *error)
{
    for (*out = REASON_FINISHED; *out < REASON_COUNT; ++*out) {
        if (parse_same_word(fields_get(fields, "reason"), outcome_reason_name(*out))) {
            return true;
        }
    }
    return bad_field(fields, "reason", error);
}

static bool read_thinking(const Fields *fields, const char *key, int64_t *out_us, Error *error)
{
    double seconds = 0;
    const bool valid = parse_decimal(fields_get(fields, key), 0, THINKING_MAX_S, &seconds);
    *out_us = llround(seconds * 1e6);
    return valid || bad_field(fields, key, error);
}

static bool take_game(Results *results, const Fields *fields, Error *error)
{
    Outcome outcome = {0};
    int64_t number = 0;
    int64_t margin = 0;
    if (!read_integer(fields, "game", 1, MATCH_GAMES_MAX, &number, error) ||
        !read_integer(fields, "margin", -BOARD_SQUARES_MAX, BOARD_SQUARES_MAX, &margin, error) ||
        !read_reason(fields, &outcome.reason, error) ||
        !read_thinking(fields, "black_seconds", &outcome.thinking_us[COLOUR_BLACK], error) ||
        !read_thinking(fields, "white_seconds", &outcome.thinking_us[COLOUR_WHITE], error)) {
        return false;
    }
    if (margin == 0 && outcome_is_forfeit(outcome.reason)) {
        return FAIL(error, "a forfeit cannot be a draw");
    }
    outcome.game = (uint32_t)(number - 1);
    outcome.margin = (int32_t)margin;
    if (tally_has(&results->tally, outcome.game)) {
        results->repeated_games++;
        return true;
    }
    return tally_add(&results->tally, &outcome) || FAIL_MEMORY(error);
}

static bool starts_like_settings(const char *line)
{
    static const char START[] = "{\"type\":\"settings\"";
    return strncmp(line, START, strlen(line) < strlen(START) ? strlen(line) : strlen(START)) == 0;
}

/* `*begun` is whether this file has had its settings. */
static bool take_line(Results *results, Fields *fields, const char *line, bool *begun, Error *error)
{
    if (line[strspn(line, " \t")] == '\0') {
        return true;
    }
    const FieldsStatus status = fields_parse(fields, line);
    const char *const type = fields_get(fields, "type");
    if (status == FIELDS_READ && strcmp(type, "settings") == 0) {
        *begun = true;
        return take_settings(results, fields, line, error);
    }
    if (!*begun && (status != FIELDS_CUT_SHORT || !starts_like_settings(line))) {
        return FAIL(error, "this is not a results file: it does not start with a match's settings");
    }
    if (status == FIELDS_CUT_SHORT) {
        results->unfinished_lines++;
        return true;
    }
    if (status == FIELDS_MALFORMED || type[0] == '\0') {
        return FAIL(error, "this line is damaged; remove it, and its game will be played again");
    }
    if (strcmp(type, "game") == 0) {
        return take_game(results, fields, error);
    }
    /* A line of an unknown type is skipped, unless that would lose a game. */
    return fields_get(fields, "reason")[0] == '\0' || bad_field(fields, "type", error);
}

bool results_read(Results *results, FILE *file, uint64_t *line, Error *error)
{
    LineReader reader = line_reader_start(file);
    Fields fields = {0};
    bool begun = false;
    ReadStatus status = READ_OK;
    while ((status = line_reader_next(&reader, error)) == READ_OK &&
           take_line(results, &fields, text_string(&reader.line), &begun, error)) {
    }
    *line = reader.number;
    fields_release(&fields);
    line_reader_release(&reader);
    return status == READ_END;
}
