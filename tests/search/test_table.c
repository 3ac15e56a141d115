/* How much of the table a search gets. */
#include "testing.h"

#include <math.h>

#include "search/table.h"

enum { KIB = 1 << 10, MIB = 1 << 20, BUCKET_BYTES = 64 };

static Table table_of(size_t bytes)
{
    Table table = {0};
    assert_true(table_reserve(&table, bytes));
    return table;
}

static void the_part_in_use_grows_by_steps_up_to_the_whole(void **state)
{
    (void)state;
    const size_t CASES[][2] = {
        {1, 64 * KIB}, {64 * KIB + 1, 256 * KIB}, {4 * MIB, 4 * MIB},
        {1, 4 * MIB},  {4 * MIB + 1, 6 * MIB},    {SIZE_MAX, 6 * MIB},
    };
    Table table = table_of(6 * MIB);
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        table_begin(&table, BUCKET_BYTES, CASES[i][0]);
        assert_int_equal(table.bucket_count * BUCKET_BYTES, CASES[i][1]);
    }
    table_release(&table);
}

static void a_search_with_no_time_to_spare_keeps_to_warm_pages(void **state)
{
    (void)state;
    const atomic_bool stopped = true;
    Table table = table_of(24 * MIB);
    assert_int_equal(table_warm(&table, SIZE_MAX, -HUGE_VAL, NULL), MIB);
    assert_int_equal(table_warm(&table, SIZE_MAX, HUGE_VAL, &stopped), MIB);
    assert_int_equal(table.bytes_touched, MIB);

    assert_int_equal(table_warm(&table, 3 * MIB, HUGE_VAL, NULL), 4 * MIB);
    assert_int_equal(table_warm(&table, SIZE_MAX, -HUGE_VAL, NULL), 4 * MIB);
    assert_int_equal(table_warm(&table, SIZE_MAX, HUGE_VAL, NULL), 24 * MIB);
    assert_int_equal(table_warm(&table, SIZE_MAX, -HUGE_VAL, &stopped), 24 * MIB);
    table_release(&table);
}

static void warming_spares_what_is_stored(void **state)
{
    (void)state;
    Table table = table_of(4 * MIB);
    table_begin(&table, BUCKET_BYTES, MIB);
    uint8_t *const bytes = table.memory;
    for (size_t i = 0; i < MIB; i++) {
        bytes[i] = 1;
    }
    table_warm(&table, SIZE_MAX, HUGE_VAL, NULL);
    for (size_t i = 0; i < table.bytes; i++) {
        assert_int_equal(bytes[i], i < MIB);
    }
    table_release(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_part_in_use_grows_by_steps_up_to_the_whole),
        cmocka_unit_test(a_search_with_no_time_to_spare_keeps_to_warm_pages),
        cmocka_unit_test(warming_spares_what_is_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
