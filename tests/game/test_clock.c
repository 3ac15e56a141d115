#include "testing.h"

#include "game/clock.h"

/* Every time here is exact in binary. */
static void expect(const Clock *clock, double remaining_s, int32_t count)
{
    assert_true(clock->running);
    assert_true(clock->remaining_s == remaining_s);
    assert_int_equal(clock->count, count);
}

static void an_increment_comes_too_late_for_a_fallen_flag(void **state)
{
    (void)state;
    const TimeControl control = {TIMING_INCREMENT, 10, 2, 0};
    Clock clock = clock_start(&control);
    clock_charge(&clock, &control, 4, 0.25);
    expect(&clock, 8, 0);
    assert_true(clock.drift_s == 0.25);
    clock_charge(&clock, &control, 9, 0);
    clock_charge(&clock, &control, 0, 0);
    expect(&clock, -1, 0);
    assert_true(clock_has_fallen(&clock));
}

static void canadian_overtime_pays_for_the_overrun_and_renews(void **state)
{
    (void)state;
    const TimeControl control = {TIMING_CANADIAN, 2, 30, 3};
    Clock clock = clock_start(&control);
    assert_true(clock_overtime_s(&clock, &control) == 10);
    assert_int_equal(clock_moves_to_go(&clock, &control), 0);
    clock_charge(&clock, &control, 5, 0);
    expect(&clock, 27, 2);
    assert_true(clock_overtime_s(&clock, &control) == 0);
    assert_int_equal(clock_moves_to_go(&clock, &control), 2);
    clock_charge(&clock, &control, 7, 0);
    clock_charge(&clock, &control, 19, 0);
    expect(&clock, 30, 3);
    clock_charge(&clock, &control, 31, 0);
    assert_true(clock_has_fallen(&clock));
}

static void a_byoyomi_overrun_costs_periods(void **state)
{
    (void)state;
    const TimeControl control = {TIMING_BYOYOMI, 0, 5, 4};
    Clock clock = clock_start(&control);
    expect(&clock, 5, 4);
    assert_int_equal(clock_moves_to_go(&clock, &control), 1);
    clock_charge(&clock, &control, 4, 0);
    expect(&clock, 5, 4);
    clock_charge(&clock, &control, 11, 0);
    expect(&clock, 5, 2);
    clock_charge(&clock, &control, 11, 0);
    assert_true(clock_has_fallen(&clock));
}

static void a_report_starts_a_clock_and_whole_seconds_are_doubted(void **state)
{
    (void)state;
    const TimeControl none = {TIMING_NONE, 0, 0, 0};
    Clock clock = clock_start(&none);
    clock_charge(&clock, &none, 100, 0);
    assert_false(clock.running || clock_has_fallen(&clock));
    clock_report(&clock, &none, 3, 0);
    expect(&clock, 3, 0);
    assert_true(clock.drift_s == 0.5);
    clock_report(&clock, &none, 2.75, 1);
    assert_true(clock.drift_s == 0);
    clock_charge(&clock, &none, 1, 0);
    assert_false(clock.running);
}

static void no_main_time_left_is_no_loss_with_overtime_to_come(void **state)
{
    (void)state;
    const TimeControl control = {TIMING_CANADIAN, 2, 30, 5};
    Clock clock = clock_start(&control);
    clock_report(&clock, &control, -0.5, 0);
    expect(&clock, 29.5, 5);
}

static void a_reserve_is_kept_unless_overtime_follows(void **state)
{
    (void)state;
    const struct {
        TimeControl control;
        double spendable_s;
    } CASES[] = {
        {{TIMING_INCREMENT, 10, 0, 0}, 9.75},   {{TIMING_INCREMENT, 1, 0, 0}, 0.93},
        {{TIMING_INCREMENT, 0.1, 0, 0}, 0.088}, {{TIMING_INCREMENT, 1800, 0, 0}, 1799},
        {{TIMING_BYOYOMI, 10, 5, 1}, 10},       {{TIMING_BYOYOMI, 0, 0.1, 1}, 0.088},
        {{TIMING_CANADIAN, 0, 1, 5}, 0.93},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        const Clock clock = clock_start(&CASES[i].control);
        assert_float_equal(clock_spendable_s(&clock, &CASES[i].control), CASES[i].spendable_s,
                           1e-3);
    }
    const Clock nearly_gone = {.running = true, .remaining_s = 0.1};
    assert_true(clock_spendable_s(&nearly_gone, &CASES[0].control) == 0);
    const Clock only_reported = {.running = true, .remaining_s = 10};
    assert_float_equal(clock_spendable_s(&only_reported, &(TimeControl){0}), 9.75, 1e-3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_increment_comes_too_late_for_a_fallen_flag),
        cmocka_unit_test(canadian_overtime_pays_for_the_overrun_and_renews),
        cmocka_unit_test(a_byoyomi_overrun_costs_periods),
        cmocka_unit_test(a_report_starts_a_clock_and_whole_seconds_are_doubted),
        cmocka_unit_test(no_main_time_left_is_no_loss_with_overtime_to_come),
        cmocka_unit_test(a_reserve_is_kept_unless_overtime_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
