/* test_stopwatch.c - what counts as an engine's time. */
#include "testing.h"

#include "match/stopwatch.h"

static void waits_count_and_a_suspension_does_not(void **state)
{
    (void)state;
    Stopwatch watch = stopwatch_start(100);
    assert_true(stopwatch_look(&watch, 100.03125) == 0.03125);
    watch.waiting_s = 0.25;
    assert_true(stopwatch_look(&watch, 100.3125) == 0.3125);
    watch.waiting_s = 0.25;
    assert_true(stopwatch_look(&watch, 160) == 0.3125);
    assert_true(stopwatch_look(&watch, 160.25) == 0.3125); /* Between two waits. */
    assert_true(stopwatch_look(&watch, 160.28125) == 0.34375);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(waits_count_and_a_suspension_does_not)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
