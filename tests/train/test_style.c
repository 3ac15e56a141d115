#include "testing.h"

#include "eval/shipped.h"
#include "train/style.h"

static const Square D3 = 19, C3 = 18, B3 = 17, B2 = 9;

/* Returns how often, in 100 draws, White answers d3 c3 b3 on the X square. */
static int x_squares_taken(Style style)
{
    const Rules rules = rules_preset(PRESET_STANDARD, 8);
    Position position = position_start(&rules);
    assert_true(position_play(&rules, &position, D3) && position_play(&rules, &position, C3) &&
                position_play(&rules, &position, B3));
    Analyst analyst;
    assert_true(analyst_create(&analyst, weights_shipped(), &rules, 1 << 20));
    Random random = random_from_seed(1);
    int taken = 0;
    for (int i = 0; i < 100; i++) {
        Score score = 0;
        const Square move = style_move(style, &analyst, &position, &random, &score);
        Position after = position;
        assert_true(position_play(&rules, &after, move));
        assert_int_equal(score, -analyst_static_score(&analyst, &after));
        taken += move == B2;
    }
    analyst_release(&analyst);
    return taken;
}

static void taste_and_temperature_outweigh_the_static_score(void **state)
{
    (void)state;
    assert_int_equal(x_squares_taken((Style){0}), 0);
    assert_int_equal(x_squares_taken((Style){.x_square = 200}), 100);
    assert_in_range(x_squares_taken((Style){.temperature = 1000}), 5, 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taste_and_temperature_outweigh_the_static_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
