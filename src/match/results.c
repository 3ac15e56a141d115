#include "match/results.h"

#include <string.h>

#include "base/integer.h"
#include "match/game_line.h"
#include "match/settings_line.h"
#include "record/formats/match_results.h"
#include "text/lines.h"

/* Where the reading of one file stands. A run is a line of settings and the games after it. */
typedef struct {
    Results *results;
    LineReader lines;
    JsonDocument line;
    JsonDocument run; /* Its settings; empty before the first. */
    uint64_t run_line;
    bool run_has_games;
    uint64_t line_at_fault;
} Reading;

static bool adopt_settings(Results *results, const char *line, Error *error)
{
    Schedule schedule;
    return json_parse(&results->settings, line, error) == JSON_READ &&
           settings_line_schedule(results->settings.root, &schedule, error) &&
           scoreboard_init(&results->board, schedule, error);
}

static OpeningSource source_of(const JsonValue *settings, bool generated)
{
    OpeningSource source = {.known = true, .generated = generated};
    (void)snprintf(source.fingerprint, sizeof source.fingerprint, "%s",
                   json_member_text(settings, "openings"));
    return source;
}

bool results_expect(Results *results, const char *settings_line, bool generates_openings,
                    Error *error)
{
    if (!adopt_settings(results, settings_line, error)) {
        return false;
    }
    results->resumes = true;
    results->source = source_of(results->settings.root, generates_openings);
    return true;
}

void results_release(Results *results)
{
    json_release(&results->settings);
    scoreboard_release(&results->board);
    played_openings_release(&results->openings);
    json_release(&results->builds);
    outflank_destroy(results->judge);
}

/* Compares the engines of a run that played games with those of the others, and releases it. */
static void end_run(Reading *reading)
{
    Results *const results = reading->results;
    const JsonValue *const run = reading->run.root;
    if (reading->run_has_games && results->change.message[0] == '\0') {
        (void)settings_line_same_builds(results->resumes ? run : results->builds.root,
                                        results->resumes ? results->settings.root : run,
                                        results->board.schedule, &results->change);
        if (settings_line_build_detail(run) > settings_line_build_detail(results->builds.root)) {
            json_release(&results->builds);
            results->builds = reading->run;
            reading->run = (JsonDocument){0};
        }
    }
    json_release(&reading->run);
}

static bool take_settings(Reading *reading, Error *error)
{
    Results *const results = reading->results;
    end_run(reading);
    reading->run = reading->line;
    reading->line = (JsonDocument){0};
    reading->run_line = reading->lines.number;
    reading->run_has_games = false;

    const JsonValue *const settings = reading->run.root;
    Schedule schedule;
    int32_t games = 0;
    if (!settings_line_schedule(settings, &schedule, error) ||
        !json_member_integer(settings, "games", 1, (int32_t)settings_games_max(schedule), &games,
                             error) ||
        (results->settings.root == NULL &&
         !adopt_settings(results, text_string(&reading->lines.line), error))) {
        return false;
    }
    results->planned_games = (uint32_t)int_max((int32_t)results->planned_games,
                                               games * (int32_t)schedule_pairing_count(schedule));
    return settings_line_agrees(settings, results->settings.root, results->resumes, error);
}

/* A file does not say whether its openings were generated, so see whether this game's could be. */
static bool has_generated_opening(const Reading *reading, uint32_t round)
{
    const JsonValue *const settings = reading->run.root;
    Rules rules;
    Position start;
    Opening opening;
    int64_t seed = 0;
    return match_results_start(settings, &rules, &start, NULL) &&
           parse_integer(json_member_text(settings, "seed"), -INT64_MAX, INT64_MAX, &seed) &&
           opening_parse(json_member_text(reading->line.root, "opening"), &rules, &start, &opening,
                         NULL) &&
           opening_is_generated(&rules, seed, round, &opening);
}

static bool check_openings(Reading *reading, uint32_t round, Error *error)
{
    OpeningSource *const wanted = &reading->results->source;
    const OpeningSource found = source_of(reading->run.root, has_generated_opening(reading, round));
    if (!wanted->known) {
        *wanted = found;
    }
    if ((wanted->generated && found.generated) ||
        strcmp(wanted->fingerprint, found.fingerprint) == 0) {
        return true;
    }
    reading->line_at_fault = reading->run_line;
    return FAIL(error, "it has other settings: the openings came from another file, or "
                       "from another version of outflank");
}

static bool adjudicate(const Reading *reading, Outcome *outcome, Error *error)
{
    Results *const results = reading->results;
    Rules rules;
    Position start;
    if (!match_results_start(results->settings.root, &rules, &start, error)) {
        return false;
    }
    if (results->judge == NULL) {
        results->judge = judge_for_endings(&rules, error);
    }
    return results->judge != NULL &&
           game_line_adjudicate(reading->line.root, &rules, &start, results->adjudicate_empties,
                                results->judge, outcome, error);
}

static bool take_game(Reading *reading, Error *error)
{
    Results *const results = reading->results;
    const JsonValue *const game = reading->line.root;
    Outcome outcome;
    if (json_member(game, "game") == NULL) {
        return json_bad_member(game, "game", error);
    }
    if (!match_results_outcome(game, &outcome, error)) {
        return false;
    }
    const uint32_t round = schedule_round_of(results->board.schedule, outcome.game);
    if (!reading->run_has_games) {
        reading->run_has_games = true;
        if (!check_openings(reading, round, error)) {
            return false;
        }
    }
    if (scoreboard_has(&results->board, outcome.game)) {
        results->repeated_games++;
        return true;
    }
    if (results->resumes && results->source.generated && json_member(game, "opening") != NULL &&
        !played_openings_add(&results->openings, round, json_member_text(game, "opening"))) {
        return FAIL_MEMORY(error);
    }
    return (results->adjudicate_empties == 0 || adjudicate(reading, &outcome, error)) &&
           scoreboard_add(&results->board, &outcome, error);
}

static bool take_line(Reading *reading, Error *error)
{
    const char *const text = text_string(&reading->lines.line);
    if (text[strspn(text, " \t")] == '\0') {
        return true;
    }
    const JsonStatus status = json_parse(&reading->line, text, NULL);
    const JsonValue *const line = reading->line.root;
    const MatchLine kind = match_results_classify(text, status, line, reading->run.root);
    if (kind == MATCH_LINE_SETTINGS) {
        return take_settings(reading, error);
    }
    if (kind == MATCH_LINE_CUT_SHORT) {
        reading->results->unfinished_lines++;
        return true;
    }
    if (reading->run.root == NULL) {
        return FAIL(error, "this is not a results file: it does not start with a match's settings");
    }
    if (kind == MATCH_LINE_FOREIGN) {
        return FAIL(error, "this line is damaged; remove it, and its game will be played again");
    }
    if (kind == MATCH_LINE_GAME || strcmp(json_member_text(line, "type"), "game") == 0) {
        return take_game(reading, error);
    }
    /* A line of an unknown type is skipped, unless it looks like a game whose type is damaged. */
    return json_member_text(line, "reason")[0] == '\0' || json_bad_member(line, "type", error);
}

bool results_read(Results *results, FILE *file, uint64_t *line, Error *error)
{
    Reading reading = {.results = results, .lines = line_reader_start(file)};
    reading.lines.zeros_end_line = true;
    ReadStatus status = READ_OK;
    while ((status = line_reader_next(&reading.lines, error)) == READ_OK &&
           take_line(&reading, error)) {
    }
    *line = reading.line_at_fault > 0 ? reading.line_at_fault : reading.lines.number;
    json_release(&reading.line);
    end_run(&reading);
    line_reader_release(&reading.lines);
    return status == READ_END;
}
