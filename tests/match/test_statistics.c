/* test_statistics.c - Elo, margins and the SPRT. The expected values were worked out apart from
 * this code: the ratios by maximising the likelihood directly, with no Lagrange multiplier. */
#include "testing.h"

#include <math.h>

#include "base/compiler.h"
#include "base/random.h"
#include "match/sprt.h"

#define assert_near(value, expected) assert_true(fabs((value) - (expected)) < 1e-4)

static void elo_and_its_interval_come_from_pairs(void **state)
{
    (void)state;
    const Estimate many = statistics_elo(&(PairCounts){{30, 20, 400, 40, 110}});
    assert_near(many.value, 52.51157);
    assert_near(many.low, 38.76122);
    assert_near(many.high, 66.42722);

    const Estimate few = statistics_elo(&(PairCounts){{22, 2, 20, 1, 5}});
    assert_near(few.value, -126.96816);
    assert_near(few.low, -206.52437);
    assert_near(few.high, -58.54511);
}

static void like_pairs_give_finite_numbers_and_no_false_certainty(void **state)
{
    (void)state;
    const Estimate sweep = statistics_elo(&(PairCounts){{0, 0, 0, 0, 10}});
    assert_near(sweep.value, 636.42584);
    assert_near(sweep.low, 355.46078);
    assert_near(sweep.high, ELO_UNBOUNDED);
    assert_near(statistics_elo(&(PairCounts){{10, 0, 0, 0, 0}}).low, -ELO_UNBOUNDED);

    const Estimate level = statistics_elo(&(PairCounts){{0, 0, 50, 0, 0}});
    assert_near(level.value, 0);
    assert_near(level.high, 9.53776);
    assert_true(isnan(statistics_elo(&(PairCounts){{0}}).value));
}

static void the_ratio_and_its_bounds_are_right(void **state)
{
    (void)state;
    assert_near(statistics_elo_llr(&(PairCounts){{30, 20, 400, 40, 110}}, 0, 10), 9.21704);
    assert_near(statistics_elo_llr(&(PairCounts){{5, 1, 20, 2, 22}}, 0, 10), 0.87587);
    assert_near(statistics_elo_llr(&(PairCounts){{0, 0, 0, 0, 10}}, 0, 10), 0.28368);
    assert_near(statistics_elo_llr(&(PairCounts){{0, 0, 50, 0, 0}}, 0, 10), -1.45982);
    assert_near(statistics_elo_llr(&(PairCounts){{120, 30, 700, 25, 100}}, -5, 5), -2.69612);
    assert_near(statistics_elo_llr(&(PairCounts){{0}}, 0, 10), 0);

    /* Pairs of 6, -2, 20 and 0 discs. */
    assert_near(statistics_margin_llr(&(Moments){4, 24, 440}, 0, 1), 0.24421);
    assert_near(statistics_margin_llr(&(Moments){0}, 0, 1), 0);

    Sprt sprt = sprt_default();
    assert_int_equal(sprt_verdict(&sprt, 100), VERDICT_UNDECIDED);
    assert_true(sprt_parse_leads("0,10", SPRT_ELO, &sprt));
    assert_int_equal(sprt_verdict(&sprt, 2.94), VERDICT_UNDECIDED);
    assert_int_equal(sprt_verdict(&sprt, 2.95), VERDICT_H1);
    assert_int_equal(sprt_verdict(&sprt, -2.95), VERDICT_H0);
    sprt.alpha = 0.01;
    sprt.beta = 0.2;
    assert_near(sprt_bound(&sprt, VERDICT_H1), 4.38203);
    assert_near(sprt_bound(&sprt, VERDICT_H0), -1.59939);
}

/* Half of the openings decide both games, whoever plays; the others leave them to strength. */
static int32_t simulate_pair(Random *random, double elo)
{
    if (random_below(random, 2) == 0) {
        return 2;
    }
    const double open_share = 2 / (1 + pow(10, -elo / 400)) - 0.5;
    int32_t half_points = 0;
    for (int32_t game = 0; game < 2; game++) {
        const double luck = random_fraction(random);
        half_points += (luck < open_share - 0.02) + (luck < open_share + 0.02);
    }
    return half_points;
}

/* Half of the pairs are one game played twice. The others have long tails, as real ones do. */
static int32_t simulate_margins(Random *random, double discs)
{
    if (random_below(random, 2) == 0) {
        return 0;
    }
    const double luck = 12 * log((1 - random_fraction(random)) / (1 - random_fraction(random)));
    return (int32_t)lround(4 * discs + luck);
}

/* Returns how many tests of a thousand end with `wanted`. */
static int32_t count_verdicts(Sprt sprt, double true_lead, Verdict wanted)
{
    Random random = random_from_seed(1);
    int32_t found = 0;
    for (int32_t test = 0; test < 1000; test++) {
        Standing standing = {0};
        Verdict verdict = VERDICT_UNDECIDED;
        while (verdict == VERDICT_UNDECIDED) {
            if (sprt.kind == SPRT_ELO) {
                standing.pairs.count[simulate_pair(&random, true_lead)]++;
            } else {
                moments_add(&standing.all_pair_margins, simulate_margins(&random, true_lead));
            }
            verdict = sprt_verdict(&sprt, sprt_llr(&sprt, &standing));
        }
        found += verdict == wanted;
    }
    return found;
}

static void each_test_errs_about_as_often_as_it_is_told_to(void **state)
{
    (void)state;
    static const Sprt TESTS[] = {
        {SPRT_ELO, 0, 40, 0.05, 0.05},
        {SPRT_DISCS, 0, 1, 0.05, 0.05},
        {SPRT_DISCS, -0.5, 0, 0.02, 0.15},
    };
    for (size_t i = 0; i < COUNT_OF(TESTS); i++) {
        const Sprt sprt = TESTS[i];
        assert_in_range(count_verdicts(sprt, sprt.lead0, VERDICT_H1), lround(600 * sprt.alpha),
                        lround(1400 * sprt.alpha));
        assert_in_range(count_verdicts(sprt, sprt.lead1, VERDICT_H0), lround(600 * sprt.beta),
                        lround(1400 * sprt.beta));
    }
}

static void a_tally_pairs_games_in_any_order_and_leaves_forfeits_out_of_the_margin(void **state)
{
    (void)state;
    static const Outcome OUTCOMES[] = {
        {5, -10, REASON_FINISHED, {0}},   {0, 6, REASON_FINISHED, {7, 1}},
        {3, 8, REASON_FINISHED, {0}},     {7, 64, REASON_TIME, {0}},
        {1, 2, REASON_FINISHED, {2, 9}},  {2, 6, REASON_FINISHED, {0}},
        {4, 0, REASON_FINISHED, {0}},     {6, 2, REASON_FINISHED, {0}},
        {8, 64, REASON_RESIGNATION, {0}},
    };
    Tally tally = {0};
    for (size_t i = 0; i < sizeof OUTCOMES / sizeof OUTCOMES[0]; i++) {
        assert_false(tally_has(&tally, OUTCOMES[i].game));
        assert_true(tally_add(&tally, &OUTCOMES[i]));
    }
    const Standing *const standing = &tally.standing;
    assert_int_equal(standing->wins, 5);
    assert_int_equal(standing->draws, 1);
    assert_int_equal(standing->losses, 3);
    assert_memory_equal(&standing->pairs, (&(PairCounts){{0, 0, 3, 1, 0}}), sizeof(PairCounts));
    assert_int_equal(standing_faults(standing, SIDE_FIRST), 1);
    assert_int_equal(standing_faults(standing, SIDE_SECOND), 0);
    assert_int_equal(standing->thinking_us[SIDE_FIRST], 16);

    assert_int_equal(standing->all_pair_margins.sum, -50);

    const Estimate margin = standing_margin(standing);
    assert_near(margin.value, 2);
    assert_near(margin.high, 2 + 3.39476);
    tally_release(&tally);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elo_and_its_interval_come_from_pairs),
        cmocka_unit_test(like_pairs_give_finite_numbers_and_no_false_certainty),
        cmocka_unit_test(the_ratio_and_its_bounds_are_right),
        cmocka_unit_test(each_test_errs_about_as_often_as_it_is_told_to),
        cmocka_unit_test(a_tally_pairs_games_in_any_order_and_leaves_forfeits_out_of_the_margin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
