#include "cli/match/progress.h"

#include "match/crosstable.h"
#include "match/summary.h"

static const double LOGGED_PERIOD_S = 30;

MatchProgress match_progress_start(FILE *stream, bool live, const MatchSettings *settings,
                                   const Scoreboard *board)
{
    return (MatchProgress){.line = status_line_start(stream, live, LOGGED_PERIOD_S),
                           .settings = settings,
                           .games_at_start = board->games};
}

static void describe(Text *out, const MatchProgress *progress, const Scoreboard *board)
{
    const uint32_t planned = settings_shard_games(progress->settings);
    const double rate = (board->games - progress->games_at_start) /
                        (progress->line.shown_s - progress->line.started_s);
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
    if (status_line_is_due(&progress->line)) {
        Text text = {0};
        describe(&text, progress, board);
        status_line_show(&progress->line, text_string(&text));
        text_release(&text);
    }
}
