#include "testing.h"

#include "base/compiler.h"
#include "base/parse.h"

static void integers_are_whole_and_in_range(void **state)
{
    (void)state;
    int64_t value = 0;
    assert_true(parse_integer("-12", -20, 20, &value));
    assert_int_equal(value, -12);

    const char *bad[] = {"", "-", "1x", " 1", "21", "1.0", "0x1", "18446744073709551617"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(parse_integer(bad[i], -20, 20, &value));
        assert_int_equal(value, -12);
    }
}

static void decimals_are_finite_and_in_range(void **state)
{
    (void)state;
    double value = 0;
    assert_true(parse_decimal("0.3", 0, 9, &value) && value == 0.3);
    assert_true(parse_decimal("-25e-1", -9, 9, &value) && value == -2.5);
    assert_true(parse_decimal(".5", 0, 9, &value) && value == 0.5);

    const char *bad[] = {"", ".", "nan", "inf", "1e999", "1.2.3", "1e", "10", "1,5"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(parse_decimal(bad[i], 0, 9, &value));
    }
}

static void shards_count_from_one(void **state)
{
    (void)state;
    Shard shard;
    assert_true(parse_shard("2/3", &shard));
    assert_true(shard_holds(shard, 1) && shard_holds(shard, 4) && !shard_holds(shard, 2));
    assert_false(parse_shard("0/3", &shard) || parse_shard("4/3", &shard));
    assert_false(parse_shard("3", &shard) || parse_shard("1/0", &shard));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integers_are_whole_and_in_range),
        cmocka_unit_test(decimals_are_finite_and_in_range),
        cmocka_unit_test(shards_count_from_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
