#include "game/clock.h"

#include <math.h>

/* Quarry rounds to the nearest second. */
static const double ROUNDING_S = 0.5;

/* Time is held in reserve, so that a stall of the machine or the controller near the end does not
 * lose the game. The reserve is a share of the clock, plus one scheduler stall, which is no shorter
 * in a fast game but may take at most STALL_SHARE_MAX of the clock. */
static const double RESERVE_SHARE = 0.02;
static const double RESERVE_MAX_S = 1;
static const double STALL_S = 0.05;
static const double STALL_SHARE_MAX = 0.1;

static bool has_overtime(const TimeControl *control)
{
    return control->timing == TIMING_CANADIAN || control->timing == TIMING_BYOYOMI;
}

/* Once the main time is gone, moves into overtime, which pays for the excess. */
static void enter_overtime_if_due(Clock *clock, const TimeControl *control)
{
    if (has_overtime(control) && clock->count == 0 && clock->remaining_s <= 0) {
        clock->remaining_s += control->extra_s;
        clock->count = control->count;
    }
}

/* In byo-yomi an overrun costs periods, and loses only when there are none left. */
static void spend_periods(Clock *clock, const TimeControl *control)
{
    if (control->timing == TIMING_BYOYOMI && clock->count > 1 && clock->remaining_s < 0) {
        const double lost = fmin(ceil(-clock->remaining_s / control->extra_s), clock->count - 1);
        clock->remaining_s += lost * control->extra_s;
        clock->count -= (int32_t)lost;
    }
}

Clock clock_start(const TimeControl *control)
{
    Clock clock = {.running = control->timing != TIMING_NONE, .remaining_s = control->main_s};
    enter_overtime_if_due(&clock, control);
    return clock;
}

void clock_report(Clock *clock, const TimeControl *control, double remaining_s, int32_t count)
{
    *clock = (Clock){.running = true,
                     .remaining_s = remaining_s,
                     .count = count,
                     .drift_s = remaining_s == floor(remaining_s) ? ROUNDING_S : 0};
    enter_overtime_if_due(clock, control);
    spend_periods(clock, control);
}

static void start_period(Clock *clock, const TimeControl *control, int32_t count)
{
    *clock = (Clock){.running = true, .remaining_s = control->extra_s, .count = count};
}

static void add_increment(Clock *clock, const TimeControl *control)
{
    clock->remaining_s += clock_increment_s(clock, control);
    if (control->reserve_max_s > 0 && clock->remaining_s > control->reserve_max_s) {
        /* The controller's clock stops at the cap too, so it catches up with ours. */
        clock->drift_s = fmax(clock->drift_s - (clock->remaining_s - control->reserve_max_s), 0);
        clock->remaining_s = control->reserve_max_s;
    }
}

void clock_charge(Clock *clock, const TimeControl *control, double spent_s, double lag_s)
{
    if (!clock->running || clock_has_fallen(clock)) {
        return;
    }
    if (control->move_max_s > 0 && spent_s > control->move_max_s) {
        clock->remaining_s = fmin(clock->remaining_s, control->move_max_s);
    }
    clock->remaining_s -= spent_s;
    clock->drift_s += lag_s;
    enter_overtime_if_due(clock, control);
    spend_periods(clock, control);
    if (clock_has_fallen(clock)) {
        return;
    }
    if (clock->count == 0) {
        add_increment(clock, control);
    } else if (control->timing == TIMING_BYOYOMI) {
        start_period(clock, control, clock->count);
    } else if (--clock->count == 0) {
        start_period(clock, control, control->count);
        /* If overtime is known only from time_left, the length of the next period is unknown, so
         * the clock stops until it is reported again. */
        clock->running = control->timing == TIMING_CANADIAN;
    }
}

static double margin_s(double full_s)
{
    return fmin(fmin(STALL_S, full_s * STALL_SHARE_MAX) + full_s * RESERVE_SHARE, RESERVE_MAX_S);
}

static double reserve_s(const Clock *clock, const TimeControl *control)
{
    if (clock_overtime_s(clock, control) > 0) {
        return 0;
    }
    /* A clock that is known only from time_left has no settings, so the time left stands in. */
    return margin_s(
        fmax(clock->count > 0 ? control->extra_s : control->main_s, clock->remaining_s));
}

double clock_spendable_s(const Clock *clock, const TimeControl *control)
{
    return fmax(clock->remaining_s - clock->drift_s - reserve_s(clock, control), 0);
}

double clock_move_limit_s(const TimeControl *control, double lag_s)
{
    const double cap_s = control->move_max_s;
    return cap_s > 0 ? fmax(cap_s - margin_s(cap_s) - lag_s, cap_s * STALL_SHARE_MAX) : 0;
}

int32_t clock_moves_to_go(const Clock *clock, const TimeControl *control)
{
    return control->timing == TIMING_BYOYOMI && clock->count > 0 ? 1 : clock->count;
}

double clock_increment_s(const Clock *clock, const TimeControl *control)
{
    return control->timing == TIMING_INCREMENT && clock->count == 0 ? control->extra_s : 0;
}

double clock_overtime_s(const Clock *clock, const TimeControl *control)
{
    if (!has_overtime(control) || clock->count > 0) {
        return 0;
    }
    return control->extra_s / (control->timing == TIMING_CANADIAN ? control->count : 1);
}
