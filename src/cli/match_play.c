/* match_play.c - runs a match: its files, its warnings and its live line. */
#include "cli/match.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/integer.h"
#include "match/runner.h"
#include "platform/console.h"
#include "platform/cpu.h"
#include "platform/time.h"

/* Between progress lines: on a terminal each replaces the last; in a log they pile up. */
static const double LIVE_PERIOD_S = 0.2;
static const double LOGGED_PERIOD_S = 30;

typedef struct {
    const Invocation *invocation;
    const MatchSettings *settings;
    OpeningList openings;
    Runner *runner;
    Text settings_line;
    Results results;
    FILE *results_file; /* NULL without --results. */
    Text line;

    bool live;
    int live_width; /* Of the line that is on the terminal. */
    double started_s;
    double shown_s;
    uint32_t games_at_start;
    atomic_bool interrupted;
} MatchRun;

static bool has_flag(const MatchRun *run, const char *name)
{
    return invocation_flag(run->invocation, name) != NULL;
}

static bool report(const MatchRun *run, const Error *error)
{
    invocation_bad_input(run->invocation, 0, error->message);
    return false;
}

static Summary summary_of(const MatchRun *run, const Standing *standing)
{
    const MatchSettings *const settings = run->settings;
    return (Summary){.commands = {settings->entrants[SIDE_FIRST].command,
                                  settings->entrants[SIDE_SECOND].command},
                     .standing = standing,
                     .sprt = settings->sprt};
}

static void erase_live_line(MatchRun *run)
{
    if (run->live_width > 0) {
        (void)fprintf(run->invocation->streams.err, "\r%*s\r", run->live_width, "");
        run->live_width = 0;
    }
}

static void show_progress(MatchRun *run, const Standing *standing)
{
    FILE *const err = run->invocation->streams.err;
    const double rate = (standing->games - run->games_at_start) / (run->shown_s - run->started_s);
    text_clear(&run->line);
    summary_append_progress(&run->line, summary_of(run, standing),
                            settings_shard_games(run->settings), rate);
    if (run->live) {
        run->live_width =
            fprintf(err, "\r%-*s", int_max(run->live_width, 0), text_string(&run->line)) - 1;
    } else {
        (void)fprintf(err, "%s\n", text_string(&run->line));
    }
    (void)fflush(err);
}

static bool on_tick(const Standing *standing, void *context)
{
    MatchRun *const run = context;
    const double now_s = time_now_s();
    if (now_s - run->shown_s >= (run->live ? LIVE_PERIOD_S : LOGGED_PERIOD_S)) {
        run->shown_s = now_s;
        show_progress(run, standing);
    }
    return !atomic_load(&run->interrupted);
}

/* A second Ctrl-C ends the program at once. */
static bool on_interrupt(void *context)
{
    MatchRun *const run = context;
    return !atomic_exchange(&run->interrupted, true);
}

static bool on_game_over(const PlayedGame *game, void *context, Error *error)
{
    MatchRun *const run = context;
    const Outcome *const outcome = &game->outcome;
    if (outcome_is_fault(outcome->reason)) {
        erase_live_line(run);
        (void)fprintf(run->invocation->streams.err, "game %" PRIu32 ": %s: the %s engine: %s\n",
                      outcome->game + 1, outcome_reason_name(outcome->reason),
                      outcome_side_name(outcome_loser(outcome)), game->detail.message);
    }
    text_clear(&run->line);
    results_append_game(&run->line, run->settings, game);
    if (run->line.failed) {
        return FAIL_MEMORY(error);
    }
    if (run->results_file != NULL &&
        !results_write(run->results_file, text_string(&run->line), error)) {
        return false;
    }
    if (!has_flag(run, "json")) {
        return true;
    }
    erase_live_line(run);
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
    const bool read = opening_list_read(&run->openings, file, run->settings, &line, &error);
    invocation_close(invocation, file);
    return read || match_bad_file(invocation, path, line, &error);
}

static bool load_earlier_games(MatchRun *run, const char *path)
{
    Error error;
    results_append_settings(&run->settings_line, run->settings, runner_fingerprint(run->runner));
    if (!results_expect(&run->results, text_string(&run->settings_line), &error)) {
        return report(run, &error);
    }
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        /* Resuming nothing starts the match, so that a job can always be run the same way. */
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
                   "moves, the intervals will be too narrow",
                   2 * openings);
    }
}

/* The results file comes last, so that a match that cannot start leaves none. */
static bool prepare(MatchRun *run)
{
    const char *const path = invocation_flag(run->invocation, "results");
    const RunnerPlan plan = {
        .settings = run->settings,
        .openings = &run->openings,
        .trace = has_flag(run, "trace") ? run->invocation->streams.err : NULL,
    };
    Error error;
    if (!load_openings(run)) {
        return false;
    }
    run->runner = runner_create(plan, &error);
    if (run->runner == NULL) {
        return report(run, &error);
    }
    if (path != NULL && !load_earlier_games(run, path)) {
        return false;
    }
    if (!runner_admit(run->runner, &error)) {
        return report(run, &error);
    }
    if (path != NULL) {
        run->results_file =
            results_open(path, has_flag(run, "resume"), text_string(&run->settings_line), &error);
    }
    return path == NULL || run->results_file != NULL || report(run, &error);
}

static bool play(MatchRun *run)
{
    Tally *const tally = &run->results.tally;
    FILE *const err = run->invocation->streams.err;
    run->live = console_is_terminal(err) && !has_flag(run, "trace");
    run->started_s = run->shown_s = time_now_s();
    run->games_at_start = tally->standing.games;
    give_warnings(run);

    const Observer observer = {.game_over = on_game_over, .tick = on_tick, .context = run};
    Error error;
    console_on_interrupt(on_interrupt, run);
    const bool played = runner_play(run->runner, tally, observer, &error);
    console_on_interrupt(NULL, NULL);
    const bool interrupted = atomic_load(&run->interrupted);
    erase_live_line(run);
    if (!played) {
        report(run, &error);
    } else if (interrupted) {
        (void)fprintf(err, "outflank: interrupted%s\n",
                      run->results_file != NULL ? "; add --resume to go on" : "");
    }
    return match_print_summary(run->invocation, summary_of(run, &tally->standing)) && played &&
           !interrupted;
}

ExitStatus match_play(const Invocation *invocation, const MatchSettings *settings)
{
    MatchRun run = {.invocation = invocation, .settings = settings};
    const bool done = prepare(&run) && play(&run);
    runner_destroy(run.runner);
    if (run.results_file != NULL) {
        (void)fclose(run.results_file);
    }
    opening_list_release(&run.openings);
    results_release(&run.results);
    text_release(&run.settings_line);
    text_release(&run.line);
    return done ? STATUS_DONE : STATUS_BAD_INPUT;
}
