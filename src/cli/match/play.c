/* play.c - runs a match: checks that it can be played, plays it and reports. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "cli/match/flags.h"
#include "cli/match/messages.h"
#include "cli/match/modes.h"
#include "cli/match/progress.h"
#include "cli/match/saved_games.h"
#include "match/game_line.h"
#include "match/runner.h"
#include "match/settings_line.h"
#include "platform/console.h"
#include "platform/cpu.h"

typedef struct {
    const Invocation *invocation;
    const MatchSettings *settings;
    OpeningList openings;
    Runner *runner;
    Results results;
    Text settings_line;
    OutputFile *results_file; /* NULL without --results. */
    SavedGames saved;
    MatchProgress progress;
    Text line;
    atomic_bool interrupted;
} MatchRun;

static bool has_flag(const MatchRun *run, const char *name)
{
    return invocation_flag(run->invocation, name) != NULL;
}

static bool on_tick(const Scoreboard *board, void *context)
{
    MatchRun *const run = context;
    match_progress_update(&run->progress, board);
    return !atomic_load(&run->interrupted);
}

/* A second Ctrl-C ends the program at once. */
static bool on_interrupt(void *context)
{
    MatchRun *const run = context;
    return !atomic_exchange(&run->interrupted, true);
}

static void show_fault(MatchRun *run, const PlayedGame *game)
{
    const Schedule schedule = run->settings->schedule;
    const Outcome *const outcome = &game->outcome;
    const uint32_t loser = schedule_engine(schedule, outcome->game, outcome_loser(outcome));
    status_line_erase(&run->progress.line);
    (void)fprintf(run->invocation->streams.err, "game %" PRIu32 ": %s: %s: %s\n", outcome->game + 1,
                  outcome_reason_name(outcome->reason), schedule_title(schedule, loser).text,
                  game->detail.message);
}

static bool add_to_results(const MatchRun *run, const Text *line, Error *error)
{
    return run->results_file == NULL ||
           output_append(run->results_file, line->bytes, line->length, error);
}

static bool on_game_over(const PlayedGame *game, void *context, Error *error)
{
    MatchRun *const run = context;
    if (outcome_is_fault(game->outcome.reason)) {
        show_fault(run, game);
    }
    text_clear(&run->line);
    game_line_append(&run->line, run->settings, game);
    if (run->line.failed) {
        return FAIL_MEMORY(error);
    }
    if (!add_to_results(run, &run->line, error) ||
        !saved_games_add(&run->saved, text_string(&run->line), error)) {
        return false;
    }
    if (!has_flag(run, "json")) {
        return true;
    }
    status_line_erase(&run->progress.line);
    return invocation_print(run->invocation, &run->line) ||
           FAIL(error, "the match has stopped, as nothing takes its output");
}

static bool load_openings(MatchRun *run)
{
    const Invocation *const invocation = run->invocation;
    const char *const path = invocation_flag(invocation, "openings");
    FILE *const file = path != NULL ? invocation_open(invocation, path) : NULL;
    if (file == NULL) {
        return path == NULL;
    }
    uint64_t line = 0;
    Error error;
    const bool read = opening_list_read(&run->openings, file, &invocation->encoding, run->settings,
                                        &line, &error);
    invocation_close(invocation, file);
    return read || match_bad_file(invocation, path, line, &error);
}

static bool load_earlier_games(MatchRun *run, const char *path)
{
    Error error;
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        /* --resume with no file starts the match, so one command serves a job and its retries. */
        const bool absent = errno == ENOENT;
        error_set(&error, "%s", strerror(errno));
        return absent || match_bad_file(run->invocation, path, 0, &error);
    }
    error_set(&error, "the file exists; give --resume to go on with it, or name another");
    const bool read = has_flag(run, "resume")
                          ? match_read_results(run->invocation, path, file, &run->results)
                          : match_bad_file(run->invocation, path, 0, &error);
    (void)fclose(file);
    return read;
}

static void warn_of_engine(const MatchRun *run, uint32_t engine)
{
    const Title title = schedule_title(run->settings->schedule, engine);
    const Player *const player = runner_player(run->runner, engine);
    const ClockGap gap = player_clock_gap(player);
    if (gap == CLOCK_GAP_UNTOLD) {
        match_warn(run->invocation,
                   "%s cannot be told its clock, as it lists neither time_settings nor time_left; "
                   "it can still lose on time",
                   title.text);
    } else if (gap == CLOCK_GAP_GTP_SECOND) {
        match_warn(run->invocation,
                   "%s takes only whole seconds, so it is told that its clock has 1 s, and may "
                   "lose on time",
                   title.text);
    } else if (gap == CLOCK_GAP_NBOARD_SECOND && run->openings.count > 0) {
        match_warn(run->invocation,
                   "NBoard's clocks hold whole seconds, so %s seems to have 1 s until a move "
                   "of its colour has been played",
                   title.text);
    }
    if (player->has_book && opening_list_reaches_book(&run->openings, run->settings)) {
        match_warn(run->invocation,
                   "%s has its book on, and the openings are short enough to reach it; "
                   "--book none in its command measures the search alone",
                   title.text);
    }
}

static void give_warnings(const MatchRun *run)
{
    const MatchSettings *const settings = run->settings;
    const uint64_t wanted = runner_cores_wanted(run->runner);
    const uint32_t openings = run->openings.count;
    if (wanted > cpu_count()) {
        match_warn(run->invocation,
                   "the engines want %" PRIu64 " cores and there are %" PRIu32
                   "; lower --concurrency or their threads",
                   wanted, cpu_count());
    }
    if (settings->games % 2 == 1) {
        match_warn(run->invocation, "with an odd --games the last has no pair, and Elo omits it");
    }
    if (openings > 0 && 2 * openings < settings->games) {
        match_warn(run->invocation,
                   "the openings repeat after %" PRIu32 " games; if the engines then repeat their "
                   "moves, the later games will add no certainty",
                   2 * openings);
    }
    for (uint32_t engine = 0; engine < settings->schedule.engines; engine++) {
        warn_of_engine(run, engine);
    }
}

static bool open_outputs(MatchRun *run, Error *error)
{
    const Invocation *const invocation = run->invocation;
    if (has_flag(run, "save") &&
        !saved_games_open(&run->saved, invocation, run->openings.has_positions, error)) {
        return false;
    }
    if (!has_flag(run, "results")) {
        return true;
    }
    run->results_file = outputs_open(invocation, "results", WRITE_LINES_ALONE, error);
    return run->results_file != NULL &&
           (run->results.board.games == 0 ||
            saved_games_catch_up(&run->saved, output_path(run->results_file), error)) &&
           add_to_results(run, &run->settings_line, error);
}

/* The files are opened last, so that a match that cannot start leaves none. */
static bool prepare(MatchRun *run)
{
    const Invocation *const invocation = run->invocation;
    const char *const path = invocation_flag(invocation, "results");
    const MatchPlan plan = {
        .settings = run->settings,
        .openings = &run->openings,
        .played = &run->results.openings,
        .trace = has_flag(run, "trace") ? invocation->streams.err : NULL,
    };
    Identity identities[MATCH_ENGINES_MAX];
    Error error;
    if (!load_openings(run)) {
        return false;
    }
    run->runner = runner_create(plan, &error);
    if (run->runner == NULL || !runner_admit(run->runner, identities, &error)) {
        return match_fail(invocation, &error);
    }
    Text *const settings_line = &run->settings_line;
    settings_line_append(settings_line, run->settings, runner_fingerprint(run->runner), identities);
    if ((settings_line->failed && !FAIL_MEMORY(&error)) ||
        !results_expect(&run->results, text_string(settings_line), run->openings.count == 0,
                        &error)) {
        return match_fail(invocation, &error);
    }
    return (path == NULL || load_earlier_games(run, path)) &&
           match_check_builds(invocation, &run->results) &&
           (open_outputs(run, &error) || match_fail(invocation, &error));
}

static bool play(MatchRun *run)
{
    Results *const results = &run->results;
    FILE *const err = run->invocation->streams.err;
    give_warnings(run);
    run->progress = match_progress_start(err, console_is_terminal(err) && !has_flag(run, "trace"),
                                         run->settings, &results->board);

    const Observer observer = {.game_over = on_game_over, .tick = on_tick, .context = run};
    Error error;
    console_on_interrupt(on_interrupt, run);
    const bool played = runner_play(run->runner, &results->board, observer, &error);
    console_on_interrupt(NULL, NULL);
    const bool interrupted = atomic_load(&run->interrupted);
    status_line_erase(&run->progress.line);
    if (!played) {
        match_fail(run->invocation, &error);
    } else if (interrupted) {
        (void)fprintf(err, "outflank: interrupted%s\n",
                      has_flag(run, "results") ? "; add --resume to go on" : "");
    }
    return match_print_results(run->invocation, results, run->settings->sprt, NULL) && played &&
           !interrupted;
}

static bool check_output_flags(MatchRun *run, Error *error)
{
    const Invocation *const invocation = run->invocation;
    const char *const results = invocation_flag(invocation, "results");
    const char *const save = invocation_flag(invocation, "save");
    if (results == NULL && has_flag(run, "resume")) {
        return FAIL(error, "--resume needs --results FILE");
    }
    if (has_flag(run, "mix-builds") && !has_flag(run, "resume")) {
        return FAIL(error, "--mix-builds needs --resume or --report");
    }
    if (has_flag(run, "encoding") && !has_flag(run, "openings")) {
        return FAIL(error, "--encoding needs --openings FILE");
    }
    if (results != NULL && strcmp(results, "-") == 0) {
        return FAIL(error, "--results needs a file; --json writes the games out");
    }
    if (save != NULL && !format_from_path(save, &run->saved.format, error)) {
        return FAIL_IN(error, "--save");
    }
    const char *const others[] = {invocation_flag(invocation, "openings"), results};
    FILE *const in = invocation->streams.in;
    return (save == NULL || output_check_apart(save, &(FilesInUse){others, 2, {in}}, error)) &&
           (results == NULL || output_check_apart(results, &(FilesInUse){others, 1, {in}}, error));
}

static ExitStatus run_match(const Invocation *invocation, const MatchSettings *settings)
{
    MatchRun run = {.invocation = invocation,
                    .settings = settings,
                    .saved = {.settings = settings, .settings_line = &run.settings_line}};
    Error error;
    if (!check_output_flags(&run, &error)) {
        return invocation_misuse(invocation, "%s", error.message);
    }
    const bool done = prepare(&run) && play(&run);
    runner_destroy(run.runner);
    output_close(run.results_file);
    output_close(run.saved.file);
    text_release(&run.settings_line);
    opening_list_release(&run.openings);
    results_release(&run.results);
    text_release(&run.line);
    return done ? STATUS_DONE : STATUS_BAD_INPUT;
}

ExitStatus match_play(const Invocation *invocation)
{
    MatchFlags flags;
    const ExitStatus status = match_flags_read(invocation, &flags)
                                  ? run_match(invocation, &flags.settings)
                                  : STATUS_WRONG_USAGE;
    match_flags_release(&flags);
    return status;
}
