#include "testing.h"

#include <math.h>
#include <string.h>

#include "eval/shipped.h"
#include "eval/weights_file.h"
#include "games.h"
#include "platform/memory.h"
#include "search/core.h"

static const Rules RULES = {.size = 8};

static void assert_sets_agree(const Weights *weights, Random *random)
{
    int unclamped = 0;
    for (int i = 0; i < 3000; i++) {
        const Position position = strewn_position(&RULES, i % 64, random);
        const Score expected =
            core_select(ISA_PORTABLE, &RULES)->evaluate(weights, &RULES, &position);
        unclamped += expected > -63 * SCORE_DISC && expected < 63 * SCORE_DISC;
        for (int isa = 0; isa < ISA_COUNT; isa++) {
            if (cpu_supports((Isa)isa)) {
                assert_int_equal(
                    core_select((Isa)isa, &RULES)->evaluate(weights, &RULES, &position), expected);
            }
        }
    }
    assert_true(unclamped > 1000);
}

static void instruction_sets_agree_bit_for_bit(void **state)
{
    (void)state;
    Random random = random_from_seed(6);
    assert_sets_agree(weights_shipped(), &random);

    /* Rows so large that their sums saturate. */
    Network *network = memory_reserve(sizeof *network);
    assert_non_null(network);
    for (size_t i = 0; i < sizeof network->rows; i++) {
        network->rows[i] = (int8_t)random_next(&random);
    }
    for (int i = 0; i < NETWORK_STAGES * NETWORK_WIDTH; i++) {
        NetworkHead *head = &network->heads[i / NETWORK_WIDTH];
        head->bias[i % NETWORK_WIDTH] = (int16_t)(random_below(&random, 64));
        head->curved[i % NETWORK_WIDTH] = (int16_t)((int)random_below(&random, 201) - 100);
        head->straight[i % NETWORK_WIDTH] = (int16_t)((int)random_below(&random, 41) - 20);
    }
    Weights weights = *weights_shipped();
    weights.parts[PART_NETWORK] = network;
    assert_sets_agree(&weights, &random);
    memory_release(network, sizeof *network);
}

static void the_shipped_files_are_sound_and_hold_every_part(void **state)
{
    (void)state;
    size_t length = 0;
    const void *bytes = weights_shipped_bytes(&length);
    Weights weights = {0};
    assert_true(weights_file_parse(bytes, length, WEIGHTS_CHECKED, &weights, NULL));
    assert_memory_equal(&weights, weights_shipped(), sizeof weights);
    for (int part = 0; part < PART_COUNT; part++) {
        assert_non_null(weights.parts[part]);
    }
}

/* Returns the evaluation's error on random endings, as a share of that of always saying zero. */
static double relative_error(const Rules *rules, Random *random)
{
    double error = 0;
    double size = 0;
    for (int i = 0; i < 100; i++) {
        const Position position = random_position(rules, 6, random);
        const int exact = naive_solve(rules, &position, -999, 999);
        error +=
            pow(score_in_discs(
                    core_select(ISA_AUTO, rules)->evaluate(weights_shipped(), rules, &position)) -
                    exact,
                2);
        size += exact * exact;
    }
    return sqrt(error / size);
}

static void every_shipped_evaluation_predicts_discs(void **state)
{
    (void)state;
    Random random = random_from_seed(7);
    assert_true(relative_error(&RULES, &random) < 0.5);
    for (int model = 0; model < MODEL_COUNT; model++) {
        const Rules rules = weights_model_rules((ModelName)model);
        assert_int_equal(weights_nearest_model(&rules), model);
        assert_true(relative_error(&rules, &random) < 0.7);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(instruction_sets_agree_bit_for_bit),
        cmocka_unit_test(the_shipped_files_are_sound_and_hold_every_part),
        cmocka_unit_test(every_shipped_evaluation_predicts_discs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
