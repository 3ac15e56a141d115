/* The `weights` option, and the files that it loads. */
#include "testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "eval/shipped.h"
#include "eval/weights_file.h"
#include "outflank/outflank.h"

static char path[] = "/tmp/outflank-weights-XXXXXX";

#define RELEASED SOURCE_DIR "/tests/engine/weights-1.bin"

static int set_up(void **state)
{
    *state = outflank_create();
    return *state == NULL || close(mkstemp(path)) != 0;
}

static int tear_down(void **state)
{
    outflank_destroy(*state);
    return unlink(path);
}

static double score_of(Outflank *engine, const char *size, const char *rules, const char *moves)
{
    assert_true(outflank_set(engine, "size", size) && outflank_set(engine, "rules", rules));
    assert_true(outflank_play_transcript(engine, moves));
    return outflank_evaluate(engine);
}

/* The scores are those of release 0.1.0. */
static void the_released_file_scores_as_it_did(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_set(engine, "weights", RELEASED));
    assert_float_equal(score_of(engine, "8", "standard", "f5d6c3d3c4f4f6"), -1.12, 0.006);
    assert_float_equal(score_of(engine, "8", "anti", "f5d6c3d3c4f4f6"), -0.25, 0.006);
    assert_float_equal(score_of(engine, "6", "standard", "e4c5b2"), 7.44, 0.006);
    assert_float_equal(score_of(engine, "10", "standard", "g6e7d4"), -0.03, 0.006);
}

/* Writes a file with nothing but a model for 6x6 that always says `discs`. */
static void save_constant_model(const char *to, int discs)
{
    LinearModel model = {0};
    for (int stage = 0; stage < LINEAR_STAGES; stage++) {
        model.weights[stage][LINEAR_FEATURES - 1] = (int16_t)(discs * 32 * LINEAR_SCALE);
    }
    Weights weights = {0};
    weights.parts[NETWORK_6X6][PART_LINEAR] = &model;
    OutputFile *const output = output_open(to, WRITE_WHOLE, NULL, NULL);
    assert_non_null(output);
    output_take_in(output);
    assert_true(weights_file_save(output, &weights, NULL));
    output_close(output);
}

static void a_file_replaces_only_what_it_holds(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_set(engine, "weights", "builtin"));
    const double small = score_of(engine, "6", "standard", "e4");
    const double standard = score_of(engine, "8", "standard", "f5");
    save_constant_model(path, 7);
    assert_true(outflank_set(engine, "weights", path));
    assert_string_equal(outflank_get(engine, "weights"), path);
    assert_true(score_of(engine, "8", "standard", "f5") == standard);
    assert_true(score_of(engine, "6", "standard", "e4") == 7);

    /* Nothing that was found with other weights is remembered. The last ply blends in a quarter of
     * the other side's static score, which halves this constant one. */
    OutflankResult result;
    assert_true(outflank_set(engine, "depth", "4"));
    assert_true(outflank_hint(engine, NULL, &result));
    assert_true(result.lines[0].score == 3.5);
    save_constant_model(path, 3);
    assert_true(outflank_set(engine, "weights", path));
    assert_true(outflank_hint(engine, NULL, &result));
    assert_true(result.lines[0].score == 1.5);

    assert_true(outflank_set(engine, "weights", "builtin"));
    assert_true(score_of(engine, "6", "standard", "e4") == small);
}

static void write_file(const void *bytes, size_t length, const char *mode)
{
    FILE *const file = fopen(path, mode);
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

static void files_joined_end_to_end_read_as_one(void **state)
{
    Contents later;
    save_constant_model(path, 5);
    assert_true(contents_read(path, WEIGHTS_FILE_BYTES_MAX, &later, NULL));
    save_constant_model(path, 2);
    write_file(later.bytes, later.length, "ab");
    contents_release(&later);
    assert_true(outflank_set(*state, "weights", path));
    assert_true(score_of(*state, "6", "standard", "e4") == 5);
}

static void expect_refusal(Outflank *engine, const char *file, const char *cause)
{
    assert_false(outflank_set(engine, "weights", file));
    if (strstr(outflank_error(engine), cause) == NULL) {
        fail_msg("'%s' does not say '%s'", outflank_error(engine), cause);
    }
    assert_true(score_of(engine, "6", "standard", "e4") == 7);
}

static void a_bad_file_is_named_and_changes_nothing(void **state)
{
    static const struct {
        size_t at;
        const char *cause;
    } DAMAGE[] = {
        {3, "not a weights file"}, {16, "format version"}, {22, "too short"},
        {24, "header is damaged"}, {64, "cannot use"},     {88, "cannot use"},
        {104, "entry for"},        {112, "entry for"},     {200, "checksum"},
    };
    Outflank *const engine = *state;
    Contents good;
    save_constant_model(path, 7);
    assert_true(outflank_set(engine, "weights", path));
    assert_true(contents_read(path, WEIGHTS_FILE_BYTES_MAX, &good, NULL));
    for (size_t i = 0; i < COUNT_OF(DAMAGE); i++) {
        ((uint8_t *)good.bytes)[DAMAGE[i].at] ^= 0x10;
        write_file(good.bytes, good.length, "wb");
        expect_refusal(engine, path, DAMAGE[i].cause);
        ((uint8_t *)good.bytes)[DAMAGE[i].at] ^= 0x10;
    }
    write_file(good.bytes, good.length - 1, "wb");
    expect_refusal(engine, path, "too short");
    write_file(good.bytes, good.length, "wb");
    write_file("more", 4, "ab");
    expect_refusal(engine, path, "after byte");
    contents_release(&good);

    expect_refusal(engine, SOURCE_DIR "/LICENSE", "not a weights file");
    assert_int_equal(outflank_error_code(engine), OUTFLANK_ERROR_INVALID);
    expect_refusal(engine, SOURCE_DIR "/data", "directory");
    expect_refusal(engine, SOURCE_DIR "/no such file", "No such file");
    assert_int_equal(outflank_error_code(engine), OUTFLANK_ERROR_SYSTEM);

    /* Version 1 has no checksum, but a weight that would overflow a sum is caught. */
    assert_true(contents_read(RELEASED, WEIGHTS_FILE_BYTES_MAX, &good, NULL));
    ((NetworkHead *)((char *)good.bytes + 64 + 160380L * NETWORK_WIDTH))[20].curved[5] = INT16_MAX;
    write_file(good.bytes, good.length, "wb");
    contents_release(&good);
    expect_refusal(engine, path, "out of range");
}

static void weights_may_come_from_memory(void **state)
{
    Outflank *const engine = *state;
    Contents file = {0};
    save_constant_model(path, 5);
    assert_true(contents_read(path, WEIGHTS_FILE_BYTES_MAX, &file, NULL));
    assert_true(outflank_set_weights(engine, file.bytes, file.length));
    assert_false(outflank_set_weights(engine, file.bytes, file.length - 1));
    assert_non_null(strstr(outflank_error(engine), "too short"));
    contents_release(&file);
    assert_string_equal(outflank_get(engine, "weights"), "memory");
    assert_true(score_of(engine, "6", "standard", "e4") == 5);
}

static void a_network_that_is_not_linked_in_is_named(void **state)
{
    (void)state;
    const Rules rules = rules_preset(PRESET_STANDARD, 6);
    Weights weights = *weights_shipped();
    Error error;
    weights.parts[NETWORK_6X6][PART_NETWORK] = NULL;
    assert_false(weights_supply(&weights, &rules, &error));
    assert_string_equal(error.message,
                        "no network for this game: this build leaves out the data for 6x6");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_released_file_scores_as_it_did),
        cmocka_unit_test(a_file_replaces_only_what_it_holds),
        cmocka_unit_test(files_joined_end_to_end_read_as_one),
        cmocka_unit_test(a_bad_file_is_named_and_changes_nothing),
        cmocka_unit_test(weights_may_come_from_memory),
        cmocka_unit_test(a_network_that_is_not_linked_in_is_named),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
