#include "testing.h"

#include <math.h>

#include "base/logarithm.h"

static void powers_of_two_are_exact(void **state)
{
    (void)state;
    for (int bits = 0; bits <= LOG_MAX / LOG_DOUBLING; bits++) {
        assert_int_equal(log_of(UINT64_C(1) << bits), bits * LOG_DOUBLING);
        assert_int_equal(log_power(bits * LOG_DOUBLING), UINT64_C(1) << bits);
    }
}

static void the_rest_are_close(void **state)
{
    (void)state;
    for (uint64_t value = 1; value < log_power(LOG_MAX); value += 1 + value / 100) {
        assert_true(fabs(exp2((double)log_of(value) / LOG_DOUBLING) / (double)value - 1) < 0.012);
    }
    for (Log log = 0; log <= LOG_MAX; log++) {
        const double power = exp2((double)log / LOG_DOUBLING);
        assert_true(fabs((double)log_power(log) - power) < 1 + power / 100);
    }
}

static void powers_stop_at_both_ends(void **state)
{
    (void)state;
    assert_int_equal(log_power(INT32_MIN), 1);
    assert_int_equal(log_power(INT32_MAX), log_power(LOG_MAX));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(powers_of_two_are_exact),
        cmocka_unit_test(the_rest_are_close),
        cmocka_unit_test(powers_stop_at_both_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
