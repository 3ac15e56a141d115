#include "match/results.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "text/json.h"

/* Writes `value` under `key`, and empties it for the next. */
static void put_text(Text *out, const char *key, Text *value)
{
    json_string(out, key, text_string(value));
    out->failed |= value->failed;
    text_clear(value);
}

static void put_entrant(Text *out, Side side, const Entrant *entrant, Text *value)
{
    static const struct {
        const char *directory;
        const char *setup;
        const char *time;
    } KEYS[SIDE_COUNT] = {{"dir1", "setup1", "time1"}, {"dir2", "setup2", "time2"}};

    json_string(out, outcome_side_name(side), entrant->command);
    json_string(out, KEYS[side].directory, entrant->directory != NULL ? entrant->directory : "");
    json_string(out, KEYS[side].setup, entrant->setup != NULL ? entrant->setup : "");
    if (time_control_runs(entrant->time)) {
        text_printf(value, "%.10g+%.10g", entrant->time.total_s, entrant->time.increment_s);
    } else {
        text_append(value, "none");
    }
    put_text(out, KEYS[side].time, value);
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

/* What has its default is empty, which a file that lacks the field agrees with. */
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

void results_append_settings(Text *out, const MatchSettings *settings, uint64_t fingerprint)
{
    Text value = {0};
    json_begin_line(out, "settings");
    json_integer(out, "format", RESULTS_FORMAT);
    put_entrant(out, SIDE_FIRST, &settings->entrants[SIDE_FIRST], &value);
    put_entrant(out, SIDE_SECOND, &settings->entrants[SIDE_SECOND], &value);
    put_rules(out, settings, &value);

    /* A string, because many readers of JSON round numbers of 64 bits. */
    text_printf(&value, "%" PRId64, settings->seed);
    put_text(out, "seed", &value);
    text_printf(&value, "%016" PRIx64, fingerprint);
    put_text(out, "openings", &value);
    put_judging(out, settings, &value);
    text_printf(&value, "%" PRIu32 "/%" PRIu32, settings->shard.index + 1, settings->shard.count);
    put_text(out, "shard", &value);
    json_integer(out, "games", settings->games);
    json_end_line(out);
    text_release(&value);
}

void results_append_game(Text *out, const MatchSettings *settings, const PlayedGame *game)
{
    const Outcome *const outcome = &game->outcome;
    Text value = {0};
    json_begin_line(out, "game");
    json_integer(out, "game", outcome->game + 1);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        json_string(out, notation_colour_name(colour),
                    settings->entrants[outcome_side(outcome->game, colour)].command);
    }
    opening_append(&value, settings->rules.size, &game->opening);
    put_text(out, "opening", &value);
    transcript_write(&value, settings->rules.size, game->transcript.moves, game->transcript.count);
    put_text(out, "moves", &value);
    json_integer(out, "margin", outcome->margin);
    json_string(out, "reason", outcome_reason_name(outcome->reason));
    if (outcome_is_forfeit(outcome->reason)) {
        json_string(out, "detail", game->detail.message);
    }
    json_decimal(out, "black_seconds", (double)outcome->thinking_us[COLOUR_BLACK] / 1e6, 6);
    json_decimal(out, "white_seconds", (double)outcome->thinking_us[COLOUR_WHITE] / 1e6, 6);
    json_end_line(out);
    text_release(&value);
}

bool results_write(FILE *file, const char *line, Error *error)
{
    return (fputs(line, file) >= 0 && fflush(file) == 0) ||
           FAIL(error, "cannot write the results: %s", strerror(errno));
}

static bool prepare_to_append(FILE *file, bool resumes, Error *error)
{
    char head[4] = {0};
    rewind(file);
    const size_t length = fread(head, 1, sizeof head, file);
    if (length > 0 && !resumes) {
        return FAIL(error, "the file exists");
    }
    if (memchr(head, '\0', length) != NULL) {
        return FAIL(error, "it has been saved as UTF-16; save it as UTF-8 to go on with it");
    }
    const bool unfinished = fseek(file, -1, SEEK_END) == 0 && getc(file) != '\n';
    (void)fseek(file, 0, SEEK_END);
    return !unfinished || results_write(file, "\n", error);
}

FILE *results_open(const char *path, bool resumes, const char *settings_line, Error *error)
{
    FILE *const file = fopen(path, "a+b");
    if (file == NULL) {
        error_set(error, "cannot create %.250s: %s", path, strerror(errno));
        return NULL;
    }
    if (!prepare_to_append(file, resumes, error) || !results_write(file, settings_line, error)) {
        error_add_place(error, "%.250s", path);
        (void)fclose(file);
        return NULL;
    }
    return file;
}
