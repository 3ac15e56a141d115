#include "search/budget.h"

#include <math.h>

/* Returns about how many empties can be solved in `seconds`. The answer grows with the logarithm of
 * the time, so the machine's speed hardly matters. */
static double solvable_empties(const Rules *rules, double seconds)
{
    const double growth_per_empty = 2.3;
    return tuning_of(rules)->solved_in_a_second + log(fmax(seconds, 1e-4)) / log(growth_per_empty);
}

/* Returns into how many shares the clock is cut: one for each move until the game can be solved,
 * and some for the solve. Later moves are then nearly free. */
static double shares_left(const Rules *rules, int32_t empties, double remaining_s)
{
    const Pace *const pace = tuning_of(rules)->pace;
    const double moves = (empties - solvable_empties(rules, remaining_s / 8)) / 2;
    return fmax(moves * CLOCK_SHARE_PERCENT + pace->solve_shares, pace->fewest_shares) / 100;
}

static Budget budget_on_clock(const SearchClock *clock, const Rules *rules, int32_t empties)
{
    /* Passes can give one side more than half of the moves. */
    const int32_t moves_in_game = int_min(empties, empties / 2 + 3);
    const bool in_period = clock->moves_to_go > 0;
    const int32_t moves = in_period ? int_min(clock->moves_to_go, moves_in_game) : moves_in_game;

    /* Even a move made at once costs the overhead, so that is set aside for those to come. */
    const double refill_s = clock->increment_s + clock->overtime_s;
    const double future_s = (moves - 1) * fmax(clock->overhead_s - refill_s, 0);
    const double left_s = fmax(clock->remaining_s - clock->overhead_s - future_s, 0);
    const double usable_s = left_s - fmin(CLOCK_CUSHION_MS / 1000.0, left_s / 2);
    const double overtime_s = fmax(clock->overtime_s - clock->overhead_s, 0);

    const double shares = shares_left(rules, empties, usable_s);
    const double target_s = usable_s / (in_period ? fmin(moves, shares) : shares) +
                            fmax(clock->increment_s - clock->overhead_s, 0) + overtime_s;
    const bool ends_period = in_period && moves == 1;
    const double least_s = (ends_period ? usable_s : overtime_s) * 0.9;
    const double most_s = least_s + (ends_period ? 0 : usable_s / 2);
    const Pace *const pace = tuning_of(rules)->pace;
    return (Budget){target_s, least_s, fmin(target_s * pace->most / 100, most_s), pace};
}

Budget budget_for_move(const SearchLimits *limits, const Rules *rules, int32_t empties)
{
    Budget budget = {HUGE_VAL, 0, HUGE_VAL, tuning_of(rules)->pace};
    if (limits->clock.running) {
        budget = budget_on_clock(&limits->clock, rules, empties);
    }
    if (limits->seconds > 0) {
        budget.limit_s = fmin(budget.limit_s, limits->seconds);
    }
    return budget;
}

double budget_planned_s(const Budget *budget)
{
    return fmin(budget->target_s, budget->limit_s);
}

double budget_allowance_s(const Budget *budget, Contest contest)
{
    const Pace *const pace = budget->pace;
    const double lead_discs = fmin(score_in_discs(contest.lead), CLOCK_LEAD_DISCS_MAX);
    const double shares =
        pace->contested / 100.0 *
        fmax(pow(pace->steady / 100.0, contest.steady), pace->steady_least / 100.0) *
        pow(pace->leading / 100.0, lead_discs) * (1 + contest.unrest * pace->unrest / 100);
    return fmax(budget->target_s * shares, budget->least_s);
}
