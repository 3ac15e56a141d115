/* test_openings.c - openings from a seed and from a file. */
#include "testing.h"

#include <math.h>
#include <string.h>

#include "match/opening_list.h"

#define POSITION "---------------------------OX------XXX-------------------------- O"

enum { PAIRS = 60 };

static MatchSettings standard_settings(void)
{
    return (MatchSettings){.rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD), .seed = 1};
}

static Position reached(const Rules *rules, const Opening *opening)
{
    Position position = opening->start;
    for (int32_t i = 0; i < opening->transcript.count; i++) {
        assert_true(position_play_after_pass(rules, &position, opening->transcript.moves[i]));
    }
    assert_false(position_is_over(rules, &position));
    return position;
}

static Position generate(const MatchSettings *settings, Outflank *judge, uint32_t pair)
{
    Opening opening;
    assert_true(opening_generate(settings, judge, pair, &opening, NULL));
    assert_true(opening.transcript.count > 0);
    return reached(&settings->rules, &opening);
}

static void generated_openings_are_distinct_even_and_fixed_by_the_seed(void **state)
{
    (void)state;
    MatchSettings settings = standard_settings();
    Outflank *const judge = judge_for_openings(&settings.rules, NULL);
    Position positions[PAIRS];
    double total_bias = 0;
    for (uint32_t pair = 0; pair < PAIRS; pair++) {
        positions[pair] = generate(&settings, judge, pair);
        for (uint32_t earlier = 0; earlier < pair; earlier++) {
            assert_false(position_equal(&positions[pair], &positions[earlier]));
        }
        double score = 0;
        assert_true(judge_estimate(judge, &positions[pair], &score, NULL));
        total_bias += fabs(score);
    }
    assert_true(total_bias / PAIRS <= 2);

    const Position again = generate(&settings, judge, 7);
    assert_true(position_equal(&again, &positions[7]));
    settings.seed++;
    const Position other = generate(&settings, judge, 7);
    assert_false(position_equal(&other, &positions[7]));
    outflank_destroy(judge);
}

static void every_kind_of_game_gets_an_opening(void **state)
{
    (void)state;
    for (int32_t size = 4; size <= 10; size += 2) {
        for (Preset preset = PRESET_STANDARD; preset < PRESET_COUNT; preset++) {
            const MatchSettings settings = {.rules = rules_preset(preset, size),
                                            .handicap_corners = size == 8 ? 2 : 0};
            Outflank *const judge = judge_for_openings(&settings.rules, NULL);
            const Position position = generate(&settings, judge, 0);
            outflank_destroy(judge);
            assert_true(size != 8 || set_has(&position.discs[COLOUR_BLACK], 63));
        }
    }
}

static bool read_text(OpeningList *list, const char *text, uint64_t *line, Error *error)
{
    const MatchSettings settings = standard_settings();
    FILE *const file = tmpfile();
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    rewind(file);
    const bool read = opening_list_read(list, file, &(Encoding){""}, &settings, line, error);
    assert_int_equal(fclose(file), 0);
    return read;
}

static void a_file_reads_alike_however_it_was_saved(void **state)
{
    (void)state;
    static const char CLEAN[] = "f5d6\0" POSITION "\0e6";
    static const char *const FORMS[] = {
        "f5d6\n" POSITION "\ne6\n",
        "\xEF\xBB\xBF# mine\r\n F5 D6 \r\n\r\n" POSITION "; F4:+0;\r\n,,\r\n\"E6\"",
        "(;GM[2]FF[4]SZ[8];B[fe];W[df])\n" POSITION "\n(;GM[Othello]TY[8]B[E6//1];)\n",
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        OpeningList list = {0};
        uint64_t line = 0;
        assert_true(read_text(&list, FORMS[i], &line, NULL));
        assert_int_equal(list.lines.length, sizeof CLEAN);
        assert_memory_equal(list.lines.bytes, CLEAN, sizeof CLEAN);
        opening_list_release(&list);
    }
}

static void a_bad_file_is_refused_with_its_line_and_cause(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        uint64_t line;
        const char *cause;
    } CASES[] = {
        {"# nothing\n", 0, "no opening"},
        {"f5\nmy best lines\n", 2, "no transcript or position"},
        {"f5\n\nf5f5\n", 3, "move 2"},
        {"-----OX--XO----- X\n", 1, "16 squares"},
        {"e6f4e3f6g5d6e7f5c5\n", 1, "already over"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        OpeningList list = {0};
        uint64_t line = 0;
        Error error;
        assert_false(read_text(&list, CASES[i].text, &line, &error));
        assert_int_equal(line, CASES[i].line);
        assert_non_null(strstr(error.message, CASES[i].cause));
        opening_list_release(&list);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_openings_are_distinct_even_and_fixed_by_the_seed),
        cmocka_unit_test(every_kind_of_game_gets_an_opening),
        cmocka_unit_test(a_file_reads_alike_however_it_was_saved),
        cmocka_unit_test(a_bad_file_is_refused_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
