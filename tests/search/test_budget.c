/* Whole games on a simulated clock. */
#include "testing.h"

#include <math.h>

#include "search/budget.h"

static const double OVERHEAD_S = 0.002;
static const Contest CLEAR = {.steady = 50, .lead = 60 * SCORE_DISC};

/* Returns the lowest that the clock falls if every move takes its limit, or else its target. */
static double lowest_clock(int size, SearchClock clock, bool to_the_limit)
{
    const Rules rules = rules_preset(PRESET_STANDARD, size);
    double lowest_s = clock.remaining_s;
    clock.running = true;
    clock.overhead_s = OVERHEAD_S;
    for (int empties = size * size - 4; empties > 0; empties -= 2) {
        const Budget budget = budget_for_move(&(SearchLimits){.clock = clock}, &rules, empties);
        assert_true(budget.target_s >= 0 && budget.least_s <= budget.limit_s);
        clock.remaining_s -=
            (to_the_limit ? budget.limit_s : budget_planned_s(&budget)) + OVERHEAD_S;
        lowest_s = fmin(lowest_s, clock.remaining_s);
        clock.remaining_s += clock.increment_s;
    }
    return lowest_s;
}

static void the_flag_never_falls_and_the_time_is_used(void **state)
{
    (void)state;
    const double seconds[] = {1, 10, 300, 1800};
    for (int size = 6; size <= 24; size += 2) {
        for (int i = 0; i < 8; i++) {
            const SearchClock clock = {.remaining_s = seconds[i / 2], .increment_s = i % 2};
            assert_true(lowest_clock(size, clock, true) > 0);
            assert_true(i % 2 == 1 || lowest_clock(size, clock, false) < clock.remaining_s / 4);
        }
    }
}

static void overtime_is_used_and_not_overrun(void **state)
{
    (void)state;
    const Rules rules = rules_preset(PRESET_STANDARD, 8);
    SearchLimits limits = {
        .clock = {.running = true, .remaining_s = 10, .moves_to_go = 1, .overhead_s = 0.1}};
    Budget budget = budget_for_move(&limits, &rules, 40);
    assert_true(budget_allowance_s(&budget, CLEAR) > 8 && budget.limit_s < 9.9);

    limits.clock = (SearchClock){.running = true, .overtime_s = 10, .overhead_s = 0.1};
    budget = budget_for_move(&limits, &rules, 40);
    assert_true(budget_allowance_s(&budget, CLEAR) > 8 && budget.limit_s < 9.9);

    limits.clock.overtime_s = 0;
    assert_true(budget_for_move(&limits, &rules, 40).limit_s == 0);
}

static void a_close_choice_gets_more_time_than_a_clear_one(void **state)
{
    (void)state;
    const Rules rules = rules_preset(PRESET_STANDARD, 8);
    const Budget budget = {1, 0, 2, tuning_of(&rules)->pace};
    const double contested = budget_allowance_s(&budget, (Contest){0});
    const double steady = budget_allowance_s(&budget, (Contest){.steady = 4});
    const double leading = budget_allowance_s(&budget, (Contest){.lead = 3 * SCORE_DISC});
    const double clear = budget_allowance_s(&budget, CLEAR);
    assert_true(contested > budget.target_s);
    assert_true(budget_allowance_s(&budget, (Contest){.unrest = 0.5}) > contested);
    assert_true(steady < contested / 2 && leading < contested / 2);
    assert_true(clear < steady && clear < leading && clear > budget.target_s / 20);
}

static void a_clear_choice_saves_time_only_while_later_moves_can_use_it(void **state)
{
    (void)state;
    const Rules rules = rules_preset(PRESET_STANDARD, 8);
    const SearchLimits limits = {.clock = {.running = true, .remaining_s = 2}};
    const Budget early = budget_for_move(&limits, &rules, 44);
    const Budget late = budget_for_move(&limits, &rules, 18);
    assert_true(budget_allowance_s(&early, CLEAR) < 0.05);
    assert_true(budget_allowance_s(&late, CLEAR) > 0.5 && late.limit_s < 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flag_never_falls_and_the_time_is_used),
        cmocka_unit_test(overtime_is_used_and_not_overrun),
        cmocka_unit_test(a_close_choice_gets_more_time_than_a_clear_one),
        cmocka_unit_test(a_clear_choice_saves_time_only_while_later_moves_can_use_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
