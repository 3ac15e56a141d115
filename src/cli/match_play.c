/* match_play.c - runs a match: its files, its warnings and its live line. */
#include "cli/match.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "eval/shipped.h"
#include "match/runner.h"
#include "platform/console.h"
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
} Meeting;

static bool has_flag(const Meeting *meeting, const char *name)
{
    return invocation_flag(meeting->invocation, name) != NULL;
}

static bool report(const Meeting *meeting, const Error *error)
{
    invocation_bad_input(meeting->invocation, 0, error->message);
    return false;
}

static Summary summary_of(const Meeting *meeting, const Standing *standing)
{
    const MatchSettings *const settings = meeting->settings;
    return (Summary){.commands = {settings->entrants[SIDE_FIRST].command,
                                  settings->entrants[SIDE_SECOND].command},
                     .standing = standing,
                     .sprt = settings->tests ? &settings->sprt : NULL};
}

static void erase_live_line(Meeting *meeting)
{
    if (meeting->live_width > 0) {
        (void)fprintf(meeting->invocation->streams.err, "\r%*s\r", meeting->live_width, "");
        meeting->live_width = 0;
    }
}

static void show_progress(Meeting *meeting, const Standing *standing)
{
    FILE *const err = meeting->invocation->streams.err;
    const double rate =
        (standing->games - meeting->games_at_start) / (meeting->shown_s - meeting->started_s);
    text_clear(&meeting->line);
    summary_append_progress(&meeting->line, summary_of(meeting, standing),
                            settings_shard_games(meeting->settings), rate);
    if (meeting->live) {
        meeting->live_width =
            fprintf(err, "\r%-*s", int_max(meeting->live_width, 0), text_string(&meeting->line)) -
            1;
    } else {
        (void)fprintf(err, "%s\n", text_string(&meeting->line));
    }
    (void)fflush(err);
}

static bool on_tick(const Standing *standing, void *context)
{
    Meeting *const meeting = context;
    const double now_s = time_now_s();
    if (now_s - meeting->shown_s >= (meeting->live ? LIVE_PERIOD_S : LOGGED_PERIOD_S)) {
        meeting->shown_s = now_s;
        show_progress(meeting, standing);
    }
    return !atomic_load(&meeting->interrupted);
}

/* A second Ctrl-C ends the program at once. */
static bool on_interrupt(void *context)
{
    Meeting *const meeting = context;
    return !atomic_exchange(&meeting->interrupted, true);
}

static bool on_game_over(const PlayedGame *game, void *context, Error *error)
{
    Meeting *const meeting = context;
    const Outcome *const outcome = &game->outcome;
    if (outcome_is_fault(outcome->reason)) {
        erase_live_line(meeting);
        (void)fprintf(meeting->invocation->streams.err, "game %" PRIu32 ": %s: the %s engine: %s\n",
                      outcome->game + 1, outcome_reason_name(outcome->reason),
                      outcome_side_name(outcome_loser(outcome)), game->detail.message);
    }
    text_clear(&meeting->line);
    results_append_game(&meeting->line, meeting->settings, game);
    if (meeting->line.failed) {
        return FAIL_MEMORY(error);
    }
    if (meeting->results_file != NULL &&
        !results_write(meeting->results_file, text_string(&meeting->line), error)) {
        return false;
    }
    if (!has_flag(meeting, "json")) {
        return true;
    }
    erase_live_line(meeting);
    return invocation_print(meeting->invocation, &meeting->line) ||
           FAIL(error, "the match has stopped, as nothing takes its output");
}

static bool load_openings(Meeting *meeting)
{
    const Invocation *const invocation = meeting->invocation;
    const char *const path = invocation_flag(invocation, "openings");
    FILE *const file = path != NULL ? invocation_open(invocation, path) : NULL;
    if (file == NULL) {
        return path == NULL;
    }
    uint64_t line = 0;
    Error error;
    const bool read = opening_list_read(&meeting->openings, file, meeting->settings, &line, &error);
    invocation_close(invocation, file);
    return read || match_bad_file(invocation, path, line, &error);
}

static bool load_earlier_games(Meeting *meeting, const char *path)
{
    Error error;
    results_append_settings(&meeting->settings_line, meeting->settings,
                            runner_fingerprint(meeting->runner));
    if (!results_expect(&meeting->results, text_string(&meeting->settings_line), &error)) {
        return report(meeting, &error);
    }
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        /* Resuming nothing starts the match, so that a job can always be run the same way. */
        const bool absent = errno == ENOENT;
        error_set(&error, "%s", strerror(errno));
        return absent || match_bad_file(meeting->invocation, path, 0, &error);
    }
    error_set(&error, "the file exists; give --resume to go on with it, or name another");
    const bool read = has_flag(meeting, "resume")
                          ? match_read_results(meeting->invocation, path, file, &meeting->results)
                          : match_bad_file(meeting->invocation, path, 0, &error);
    (void)fclose(file);
    return read;
}

static void give_warnings(const Meeting *meeting)
{
    const MatchSettings *const settings = meeting->settings;
    const uint64_t wanted = runner_cores_wanted(meeting->runner);
    const uint32_t openings = meeting->openings.count;
    if (wanted > cpu_count()) {
        match_warn(meeting->invocation,
                   "the engines want %" PRIu64 " cores and there are %" PRIu32
                   "; lower --concurrency or their threads",
                   wanted, cpu_count());
    }
    if (settings->games % 2 == 1) {
        match_warn(meeting->invocation,
                   "with an odd --games the last has no pair, and Elo omits it");
    }
    if (openings > 0 && 2 * openings < settings->games) {
        match_warn(meeting->invocation,
                   "the openings repeat after %" PRIu32 " games; if the engines then repeat their "
                   "moves, the intervals will be too narrow",
                   2 * openings);
    }
}

/* The results file comes last, so that a match that cannot start leaves none. */
static bool prepare(Meeting *meeting)
{
    const char *const path = invocation_flag(meeting->invocation, "results");
    const RunnerPlan plan = {
        .settings = meeting->settings,
        .openings = &meeting->openings,
        .weights = weights_shipped(),
        .trace = has_flag(meeting, "trace") ? meeting->invocation->streams.err : NULL,
    };
    Error error;
    if (!load_openings(meeting)) {
        return false;
    }
    meeting->runner = runner_create(plan, &error);
    if (meeting->runner == NULL) {
        return report(meeting, &error);
    }
    if (path != NULL && !load_earlier_games(meeting, path)) {
        return false;
    }
    if (!runner_admit(meeting->runner, &error)) {
        return report(meeting, &error);
    }
    if (path != NULL) {
        meeting->results_file = results_open(path, has_flag(meeting, "resume"),
                                             text_string(&meeting->settings_line), &error);
    }
    return path == NULL || meeting->results_file != NULL || report(meeting, &error);
}

static bool play(Meeting *meeting)
{
    Tally *const tally = &meeting->results.tally;
    FILE *const err = meeting->invocation->streams.err;
    meeting->live = console_is_terminal(err) && !has_flag(meeting, "trace");
    meeting->started_s = meeting->shown_s = time_now_s();
    meeting->games_at_start = tally->standing.games;
    give_warnings(meeting);

    const Observer observer = {.game_over = on_game_over, .tick = on_tick, .context = meeting};
    Error error;
    console_on_interrupt(on_interrupt, meeting);
    const bool played = runner_play(meeting->runner, tally, observer, &error);
    console_on_interrupt(NULL, NULL);
    const bool interrupted = atomic_load(&meeting->interrupted);
    erase_live_line(meeting);
    if (!played) {
        report(meeting, &error);
    } else if (interrupted) {
        (void)fprintf(err, "outflank: interrupted%s\n",
                      meeting->results_file != NULL ? "; add --resume to go on" : "");
    }
    return match_print_summary(meeting->invocation, summary_of(meeting, &tally->standing)) &&
           played && !interrupted;
}

ExitStatus match_play(const Invocation *invocation, const MatchSettings *settings)
{
    Meeting meeting = {.invocation = invocation, .settings = settings};
    const bool done = prepare(&meeting) && play(&meeting);
    runner_destroy(meeting.runner);
    if (meeting.results_file != NULL) {
        (void)fclose(meeting.results_file);
    }
    opening_list_release(&meeting.openings);
    results_release(&meeting.results);
    text_release(&meeting.settings_line);
    text_release(&meeting.line);
    return done ? STATUS_DONE : STATUS_BAD_INPUT;
}
