/* test_ratings.c - schedules and fitted ratings. The expected values were worked out apart from
 * this code: the ratings by Zermelo's iteration, and the intervals by differentiating that
 * numerically. */
#include "testing.h"

#include <math.h>

#include "base/compiler.h"
#include "base/random.h"
#include "match/ratings.h"

enum { ENGINES_MAX = 4, PAIRINGS_MAX = 6 };

static void add_game(Scoreboard *board, uint32_t pairing, uint32_t number, int32_t first_margin)
{
    const uint32_t pair = number / 2 * schedule_pairing_count(board->schedule) + pairing;
    const Outcome outcome = {.game = 2 * pair + number % 2,
                             .margin = number % 2 == 0 ? first_margin : -first_margin};
    assert_true(scoreboard_add(board, &outcome, NULL));
}

static void fit(Schedule schedule, const PairCounts counts[], Estimate ratings[])
{
    Scoreboard board;
    assert_true(scoreboard_init(&board, schedule, NULL));
    for (uint32_t pairing = 0; pairing < schedule_pairing_count(schedule); pairing++) {
        uint32_t number = 0;
        for (int32_t result = 0; result < PAIR_RESULT_COUNT; result++) {
            for (uint32_t i = 0; i < counts[pairing].count[result]; i++) {
                add_game(&board, pairing, number++, result / 2 - 1);
                add_game(&board, pairing, number++, (result + 1) / 2 - 1);
            }
        }
    }
    assert_true(ratings_fit(&board, ratings, NULL));
    scoreboard_release(&board);
}

static void ratings_and_intervals_agree_with_another_method(void **state)
{
    (void)state;
    static const struct {
        Schedule schedule;
        PairCounts counts[PAIRINGS_MAX];
        struct {
            double elo;
            double error;
        } expected[ENGINES_MAX];
    } CASES[] = {
        /* A sweep that the other games bound is left as it is. */
        {{4, false},
         {{{2, 1, 8, 3, 6}},
          {{1, 0, 5, 2, 12}},
          {{0, 0, 0, 0, 20}},
          {{3, 2, 7, 1, 7}},
          {{0, 1, 4, 1, 14}},
          {{2, 0, 6, 2, 10}}},
         {{210.068, 57.422}, {70.002, 55.265}, {-30.787, 57.108}, {-249.282, 67.098}}},
        {{3, true},
         {{{2, 1, 8, 3, 6}}, {{9, 0, 1, 0, 0}}},
         {{-140.921, 119.327}, {-229.660, 132.976}, {370.581, 231.328}}},
        {{3, false},
         {{{0, 0, 0, 0, 5}}, {{0, 0, 0, 0, 5}}, {{1, 0, 2, 0, 2}}},
         {{342.772, 175.527}, {-139.301, 134.390}, {-203.471, 145.128}}},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Estimate ratings[ENGINES_MAX];
        fit(CASES[i].schedule, CASES[i].counts, ratings);
        for (uint32_t engine = 0; engine < CASES[i].schedule.engines; engine++) {
            const Estimate rating = ratings[engine];
            assert_true(fabs(rating.value - CASES[i].expected[engine].elo) < 0.002);
            assert_true(fabs(rating.high - rating.value - CASES[i].expected[engine].error) < 0.002);
            assert_true(fabs(rating.value - rating.low - CASES[i].expected[engine].error) < 0.002);
        }
    }
}

static void an_engine_that_no_game_links_has_no_rating(void **state)
{
    (void)state;
    Estimate ratings[ENGINES_MAX];
    fit((Schedule){4, false}, (PairCounts[PAIRINGS_MAX]){[1] = {{0, 0, 0, 1, 0}}, [4] = {{1}}},
        ratings);
    assert_true(fabs(ratings[0].value - 200 * log10(3)) < 1e-6);
    assert_true(fabs(ratings[2].value + 200 * log10(3)) < 1e-6);
    assert_true(isnan(ratings[1].value) && isnan(ratings[3].high));

    fit((Schedule){3, false}, (PairCounts[PAIRINGS_MAX]){{{0}}}, ratings);
    assert_true(isnan(ratings[0].value));
}

static void an_interval_holds_the_true_rating_nineteen_times_in_twenty(void **state)
{
    (void)state;
    static const double TRUTH[ENGINES_MAX] = {150, 20, -50, -120};
    const Schedule schedule = {ENGINES_MAX, false};
    Random random = random_from_seed(1);
    int32_t misses = 0;
    for (int32_t trial = 0; trial < 500; trial++) {
        PairCounts counts[PAIRINGS_MAX] = {{{0}}};
        for (uint32_t pair = 0; pair < 100 * PAIRINGS_MAX; pair++) {
            const Pairing pairing = schedule_pairing(schedule, pair % PAIRINGS_MAX);
            const double lead = TRUTH[pairing.engines[0]] - TRUTH[pairing.engines[1]];
            const double share = 1 / (1 + pow(10, -lead / 400));
            /* One piece of luck decides both games, for one colour. */
            const double luck = random_fraction(&random);
            const int32_t result = 2 * (luck < share) + 2 * (1 - luck < share);
            counts[pair % PAIRINGS_MAX].count[result]++;
        }
        Estimate ratings[ENGINES_MAX];
        fit(schedule, counts, ratings);
        for (int32_t engine = 0; engine < ENGINES_MAX; engine++) {
            misses += TRUTH[engine] < ratings[engine].low || TRUTH[engine] > ratings[engine].high;
        }
    }
    assert_in_range(misses, 60, 130);
}

static void a_pairing_is_found_by_its_engines(void **state)
{
    (void)state;
    static const Schedule SCHEDULES[] = {{2, false}, {7, false}, {7, true}};
    for (size_t i = 0; i < COUNT_OF(SCHEDULES); i++) {
        const Schedule schedule = SCHEDULES[i];
        uint32_t found = 0;
        for (uint32_t both = 0; both < schedule.engines * schedule.engines; both++) {
            const uint32_t one = both / schedule.engines;
            const uint32_t other = both % schedule.engines;
            uint32_t index = 0;
            if (schedule_find_pairing(schedule, one, other, &index)) {
                assert_int_equal(schedule_pairing(schedule, index).engines[one > other], one);
                assert_int_equal(schedule_pairing(schedule, index).engines[one < other], other);
                found++;
            }
        }
        assert_int_equal(found, 2 * schedule_pairing_count(schedule));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ratings_and_intervals_agree_with_another_method),
        cmocka_unit_test(an_engine_that_no_game_links_has_no_rating),
        cmocka_unit_test(an_interval_holds_the_true_rating_nineteen_times_in_twenty),
        cmocka_unit_test(a_pairing_is_found_by_its_engines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
