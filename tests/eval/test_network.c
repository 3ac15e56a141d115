#include "testing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "eval/network_copy.h"
#include "eval/shipped.h"
#include "eval/weights_file.h"
#include "games.h"
#include "platform/memory.h"
#include "search/core.h"
#include "search/search.h"

static const Rules RULES = {.size = 8};

/* Each network on its own board, and then on smaller and larger ones. */
static const struct {
    Preset preset;
    int size;
} GAMES[] = {
    {PRESET_STANDARD, 8},  {PRESET_STANDARD, 6},  {PRESET_ANTI, 8},      {PRESET_SIMPLE, 8},
    {PRESET_STANDARD, 10}, {PRESET_STANDARD, 4},  {PRESET_ANTI, 6},      {PRESET_ANTI, 10},
    {PRESET_SIMPLE, 10},   {PRESET_STANDARD, 12}, {PRESET_STANDARD, 18},
};

static void assert_sets_agree(const Weights *weights, Random *random)
{
    int unclamped = 0;
    for (int i = 0; i < 3000; i++) {
        const Position position = strewn_position(&RULES, i % 64, random);
        const StaticScore expected =
            core_select(ISA_PORTABLE, &RULES)->evaluate(weights, &RULES, &position);
        unclamped += abs(expected.score) < 63 * SCORE_DISC && abs(expected.doubt) < DOUBT_MAX;
        for (int isa = 0; isa < ISA_COUNT; isa++) {
            if (cpu_supports((Isa)isa)) {
                const StaticScore found =
                    core_select((Isa)isa, &RULES)->evaluate(weights, &RULES, &position);
                assert_int_equal(found.score, expected.score);
                assert_int_equal(found.doubt, expected.doubt);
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
    int8_t *rows = memory_reserve(NETWORK_BYTES_MAX);
    assert_non_null(rows);
    const size_t count = network_rows_bytes(NETWORK_8X8);
    for (size_t i = 0; i < count; i++) {
        rows[i] = (int8_t)random_next(&random);
    }
    NetworkOutput *network = (void *)(rows + count);
    static alignas(CACHE_LINE_BYTES) Calibration calibration;
    for (int i = 0; i < NETWORK_STAGES * NETWORK_WIDTH; i++) {
        DoubtHead *doubt = &calibration.doubt_heads[i / NETWORK_WIDTH];
        doubt->curved[i % NETWORK_WIDTH] = (int16_t)((int)random_below(&random, 41) - 20);
        doubt->straight[i % NETWORK_WIDTH] = (int16_t)((int)random_below(&random, 401) - 200);
        NetworkHead *head = &network->heads[i / NETWORK_WIDTH];
        head->bias[i % NETWORK_WIDTH] = (int16_t)(random_below(&random, 64));
        head->curved[i % NETWORK_WIDTH] = (int16_t)((int)random_below(&random, 201) - 100);
        head->straight[i % NETWORK_WIDTH] = (int16_t)((int)random_below(&random, 41) - 20);
    }
    Weights weights = *weights_shipped();
    weights.parts[NETWORK_8X8][PART_NETWORK] = rows;
    weights.parts[NETWORK_8X8][PART_CALIBRATION] = &calibration;
    for (network->row_shift = 0; network->row_shift <= NETWORK_ROW_SHIFT_MAX;
         network->row_shift++) {
        network->mirrored = (int16_t)(network->row_shift % 2);
        assert_sets_agree(&weights, &random);
    }
    memory_release(rows, NETWORK_BYTES_MAX);
}

static void the_shipped_files_are_sound_and_hold_every_part(void **state)
{
    (void)state;
    size_t length = 0;
    const void *bytes = weights_shipped_bytes(&length);
    Weights weights = {0};
    WeightsFile file = {0};
    assert_true(weights_file_parse(bytes, length, WEIGHTS_CHECKED, &weights, &file, NULL));
    assert_memory_equal(weights.parts, weights_shipped()->parts, sizeof weights.parts);
    for (int index = 0; index < PART_COUNT; index++) {
        const Part part = part_at(index);
        assert_int_equal(weights_part(&weights, part) != NULL,
                         weights_part_exists(part) && part.kind != PART_LINEAR);
    }
}

static void assert_images_score_alike(const Rules *rules, const Position *position)
{
    const StaticScore expected =
        core_select(ISA_PORTABLE, rules)->evaluate(weights_shipped(), rules, position);
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        const Position image = position_map(rules, position, symmetry);
        const StaticScore found =
            core_select(ISA_AUTO, rules)->evaluate(weights_shipped(), rules, &image);
        assert_int_equal(found.score, expected.score);
        assert_int_equal(found.doubt, expected.doubt);
    }
}

static void every_image_of_a_board_scores_alike(void **state)
{
    (void)state;
    Random random = random_from_seed(10);
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        const Rules rules = rules_preset(GAMES[game].preset, GAMES[game].size);
        for (int i = 0; i < 100; i++) {
            const Position position =
                strewn_position(&rules, i * rules_squares(&rules) / 100, &random);
            assert_images_score_alike(&rules, &position);
        }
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
        error += pow(
            score_in_discs(
                core_select(ISA_AUTO, rules)->evaluate(weights_shipped(), rules, &position).score) -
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
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        const Rules rules = rules_preset(GAMES[game].preset, GAMES[game].size);
        const bool own_board = shapes_of(shapes_nearest(&rules))->size == rules.size;
        assert_true(relative_error(&rules, &random) < (own_board ? 0.5 : 0.7));
    }
}

/* The calibration is fitted to played games, whose positions are not those of random moves. */
static Position played_position(Searcher *searcher, int empties, Random *random)
{
    SearchRequest request = {.rules = RULES, .limits.depth = 1};
    do {
        request.position = random_position(&RULES, 54, random);
        while (position_empties(&RULES, &request.position) > empties &&
               !position_is_over(&RULES, &request.position)) {
            const Square move = searcher_run(searcher, &request).lines[0].moves[0];
            assert_true(position_play(&RULES, &request.position, move));
        }
    } while (position_is_over(&RULES, &request.position));
    return request.position;
}

static void the_doubt_tells_large_errors_from_small(void **state)
{
    (void)state;
    Random random = random_from_seed(8);
    double errors[2] = {0};
    int counts[2] = {0};
    Searcher *searcher = searcher_create(weights_shipped());
    for (int i = 0; i < 1500; i++) {
        const SearchRequest request = {
            .rules = RULES, .position = played_position(searcher, 10, &random), .exact_only = true};
        const StaticScore guess =
            core_select(ISA_AUTO, &RULES)->evaluate(weights_shipped(), &RULES, &request.position);
        errors[guess.doubt > 0] +=
            abs(searcher_run(searcher, &request).lines[0].score - guess.score);
        counts[guess.doubt > 0]++;
    }
    searcher_destroy(searcher);
    assert_true(counts[0] > 100 && counts[1] > 100);
    assert_true(errors[1] / counts[1] > 1.2 * errors[0] / counts[0]);
}

/* Without the tempo, depth 3 is most of a disc above depth 4. */
static void scores_do_not_swing_with_the_parity_of_the_depth(void **state)
{
    enum { POSITIONS = 400 };
    (void)state;
    Random random = random_from_seed(9);
    int swing = 0;
    Searcher *searcher = searcher_create(weights_shipped());
    for (int i = 0; i < POSITIONS; i++) {
        SearchRequest request = {.rules = RULES,
                                 .position = played_position(searcher, 30 + i % 10, &random)};
        searcher_forget(searcher);
        for (request.limits.depth = 3; request.limits.depth <= 4; request.limits.depth++) {
            const Score score = searcher_run(searcher, &request).lines[0].score;
            swing += request.limits.depth == 3 ? score : -score;
        }
    }
    searcher_destroy(searcher);
    assert_true(abs(swing / POSITIONS) < SCORE_DISC / 2);
}

static void a_copy_stands_in_only_when_whole_and_only_for_its_source(void **state)
{
    (void)state;
    NetworkCopy copy = {.source = weights_shipped()->parts[NETWORK_8X8][PART_NETWORK]};
    Weights weights = *weights_shipped();
    weights.network_copy = &copy;
    network_copy_advance(&weights, -HUGE_VAL);
    assert_ptr_equal(network_copy_apply(&weights).parts[NETWORK_8X8][PART_NETWORK], copy.source);

    network_copy_advance(&weights, HUGE_VAL);
    assert_ptr_equal(network_copy_apply(&weights).parts[NETWORK_8X8][PART_NETWORK], copy.copy);
    assert_memory_equal(copy.copy, copy.source, NETWORK_BYTES_MAX);

    weights.parts[NETWORK_8X8][PART_NETWORK] = &weights;
    assert_ptr_equal(network_copy_apply(&weights).parts[NETWORK_8X8][PART_NETWORK], &weights);
    memory_release(copy.copy, NETWORK_BYTES_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(instruction_sets_agree_bit_for_bit),
        cmocka_unit_test(the_shipped_files_are_sound_and_hold_every_part),
        cmocka_unit_test(every_image_of_a_board_scores_alike),
        cmocka_unit_test(every_shipped_evaluation_predicts_discs),
        cmocka_unit_test(a_copy_stands_in_only_when_whole_and_only_for_its_source),
        cmocka_unit_test(the_doubt_tells_large_errors_from_small),
        cmocka_unit_test(scores_do_not_swing_with_the_parity_of_the_depth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
