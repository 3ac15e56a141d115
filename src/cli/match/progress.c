#include "cli/match/progress.h"

#include "base/integer.h"
#include "match/crosstable.h"
#include "match/summary.h"
#include "platform/time.h"

/* Between lines: on a terminal each replaces the last; in a log they pile up. */
static const double LIVE_PERIOD_S = 0.2;
static const double LOGGED_PERIOD_S = 30;

MatchProgress match_progress_start(FILE *stream, bool live, const MatchSettings *settings,
                                   const Scoreboard *board)
{
    const double now_s = time_now_s();
    return (MatchProgress){.stream = stream,
                           .settings = settings,
                           .live = live,
                           .started_s = now_s,
                           .shown_s = now_s,
                           .games_at_start = board->games};
}

static void describe(Text *out, const MatchProgress *progress, const Scoreboard *board)
{
    const uint32_t planned = settings_shard_games(progress->settings);
    const double rate =
        (board->games - progress->games_at_start) / (progress->shown_s - progress->started_s);
    if (schedule_is_tournament(board->schedule)) {
        crosstable_append_progress(out, board, planned, rate);
    } else {
        const Summary summary = {.standing = &board->tallies[0].standing,
                                 .sprt = progress->settings->sprt};
        summary_append_progress(out, summary, planned, rate);
    }
}

void match_progress_update(MatchProgress *progress, const Scoreboard *board)
{
    const double now_s = time_now_s();
    if (now_s - progress->shown_s < (progress->live ? LIVE_PERIOD_S : LOGGED_PERIOD_S)) {
        return;
    }
    progress->shown_s = now_s;
    Text line = {0};
    describe(&line, progress, board);
    if (progress->live) {
        progress->live_width = fprintf(progress->stream, "\r%-*s", int_max(progress->live_width, 0),
                                       text_string(&line)) -
                               1;
    } else {
        (void)fprintf(progress->stream, "%s\n", text_string(&line));
    }
    (void)fflush(progress->stream);
    text_release(&line);
}

void match_progress_erase(MatchProgress *progress)
{
    if (progress->live_width > 0) {
        (void)fprintf(progress->stream, "\r%*s\r", progress->live_width, "");
        progress->live_width = 0;
    }
}
