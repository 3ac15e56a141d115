#include "testing.h"

#include "search/search.h"

static uint64_t perft(Isa isa, int size, int depth)
{
    const Rules rules = rules_preset(PRESET_STANDARD, size);
    const Position start = position_start(&rules);
    return search_perft(isa, &rules, &start, depth);
}

static void counts_match_the_known_ones(void **state)
{
    (void)state;
    for (int isa = 0; isa < ISA_COUNT; isa++) {
        if (cpu_supports((Isa)isa)) {
            assert_int_equal(perft((Isa)isa, 8, 0), 1);
            assert_int_equal(perft((Isa)isa, 8, 10), 24571284);
        }
    }
    assert_int_equal(perft(ISA_AUTO, 4, 11), 50704);
    assert_int_equal(perft(ISA_AUTO, 4, 20), 60060);
    assert_int_equal(perft(ISA_AUTO, 6, 9), 2114912);
    assert_int_equal(perft(ISA_AUTO, 10, 8), 392268);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(counts_match_the_known_ones)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
