/* clocks.c - the calls that set and read the clocks. */
#include <math.h>

#include "base/limits.h"
#include "engine/engine.h"
#include "outflank/games.h"

static_assert((int)OUTFLANK_UNTIMED == (int)TIMING_NONE &&
                  (int)OUTFLANK_INCREMENT == (int)TIMING_INCREMENT &&
                  (int)OUTFLANK_CANADIAN == (int)TIMING_CANADIAN &&
                  (int)OUTFLANK_BYOYOMI == (int)TIMING_BYOYOMI,
              "public timings convert by a cast");

/* Written so that NaN fails. */
static bool check_seconds(Outflank *engine, double seconds, double low)
{
    return (seconds >= low && seconds <= SECONDS_MAX) ||
           FAIL(&engine->error, "invalid time: %g is not from %.0f to %.0f seconds", seconds, low,
                (double)SECONDS_MAX);
}

bool outflank_set_time_control(Outflank *engine, OutflankTimeControl control)
{
    if (!check_seconds(engine, control.main_s, 0) || !check_seconds(engine, control.extra_s, 0) ||
        !check_seconds(engine, control.reserve_max_s, 0) ||
        !check_seconds(engine, control.move_max_s, 0)) {
        return false;
    }
    if ((uint32_t)control.timing > OUTFLANK_BYOYOMI || control.count < 0) {
        return FAIL(&engine->error, "invalid time: an unknown kind of clock, or a negative count");
    }
    if (control.timing != OUTFLANK_INCREMENT && control.reserve_max_s + control.move_max_s > 0) {
        return FAIL(&engine->error, "invalid time: only a clock with an increment can have a cap");
    }
    if (control.reserve_max_s > 0 && control.reserve_max_s < control.main_s) {
        return FAIL(&engine->error, "invalid time: the cap on the reserve is below the main time");
    }
    TimeControl checked = {.timing = (Timing)control.timing,
                           .main_s = control.main_s,
                           .extra_s = control.extra_s,
                           .count = control.count,
                           .reserve_max_s = control.reserve_max_s,
                           .move_max_s = control.move_max_s};
    if (control.timing >= OUTFLANK_CANADIAN && (control.extra_s == 0 || control.count == 0)) {
        /* Overtime with nothing in it is sudden death. */
        checked = (TimeControl){.timing = TIMING_INCREMENT, .main_s = control.main_s};
    }
    game_set_time_control(&engine->game, &checked);
    return true;
}

OutflankTimeControl outflank_time_control(const Outflank *engine)
{
    const TimeControl *const control = &engine->game.control;
    return (OutflankTimeControl){.timing = (OutflankTiming)control->timing,
                                 .main_s = control->main_s,
                                 .extra_s = control->extra_s,
                                 .count = control->count,
                                 .reserve_max_s = control->reserve_max_s,
                                 .move_max_s = control->move_max_s};
}

bool outflank_restore_clocks(Outflank *engine)
{
    const RecordedClock *const clocks = engine->game.clocks;
    if (clocks[COLOUR_BLACK].main_s <= 0 && clocks[COLOUR_WHITE].main_s <= 0) {
        return FAIL(&engine->error, "cannot restore the clocks: the game was loaded without any");
    }
    game_restore_clocks(&engine->game);
    return true;
}

bool outflank_set_time_left(Outflank *engine, OutflankColour colour, double seconds, int32_t count)
{
    if (!engine_check_colour(engine, colour) || !check_seconds(engine, seconds, -SECONDS_MAX)) {
        return false;
    }
    if (count < 0) {
        return FAIL(&engine->error, "invalid time: the count is negative");
    }
    game_report_time(&engine->game, (Colour)colour, seconds, count);
    return true;
}

double outflank_time_left(const Outflank *engine, OutflankColour colour)
{
    const Clock *const clock = &game_now(&engine->game)->clocks[colour == OUTFLANK_WHITE];
    return clock->running ? clock->remaining_s : (double)INFINITY;
}

int32_t outflank_time_count(const Outflank *engine, OutflankColour colour)
{
    const Clock *const clock = &game_now(&engine->game)->clocks[colour == OUTFLANK_WHITE];
    return clock->running ? clock->count : 0;
}

bool outflank_play_timed(Outflank *engine, OutflankColour colour, OutflankMove move, double seconds)
{
    if (!check_seconds(engine, seconds, 0) || !outflank_play(engine, colour, move)) {
        return false;
    }
    game_charge_time(&engine->game, (Colour)colour, seconds, engine->options.overhead_s);
    return true;
}
