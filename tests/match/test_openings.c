/* test_openings.c - openings from a seed and from a file. */
#include "testing.h"

#include <stdlib.h>
#include <string.h>

#include "eval/shipped.h"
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

static Position generate(const MatchSettings *settings, Searcher *searcher, uint32_t pair)
{
    Opening opening;
    opening_generate(settings, searcher, pair, &opening);
    assert_true(opening.transcript.count > 0);
    return reached(&settings->rules, &opening);
}

static void generated_openings_are_distinct_even_and_fixed_by_the_seed(void **state)
{
    (void)state;
    MatchSettings settings = standard_settings();
    Searcher *const searcher = searcher_create(weights_shipped());
    Position positions[PAIRS];
    Score total_bias = 0;
    for (uint32_t pair = 0; pair < PAIRS; pair++) {
        positions[pair] = generate(&settings, searcher, pair);
        for (uint32_t earlier = 0; earlier < pair; earlier++) {
            assert_false(position_equal(&positions[pair], &positions[earlier]));
        }
        const SearchRequest request = {
            .rules = settings.rules, .position = positions[pair], .limits = {.depth = 6}};
        total_bias += abs(searcher_run(searcher, &request).lines[0].score);
    }
    assert_in_range(total_bias / PAIRS, 0, 2 * SCORE_DISC);

    const Position again = generate(&settings, searcher, 7);
    assert_true(position_equal(&again, &positions[7]));
    settings.seed++;
    const Position other = generate(&settings, searcher, 7);
    assert_false(position_equal(&other, &positions[7]));
    searcher_destroy(searcher);
}

static void every_kind_of_game_gets_an_opening(void **state)
{
    (void)state;
    Searcher *const searcher = searcher_create(weights_shipped());
    for (int32_t size = 4; size <= 10; size += 2) {
        for (Preset preset = PRESET_STANDARD; preset < PRESET_COUNT; preset++) {
            const MatchSettings settings = {.rules = rules_preset(preset, size),
                                            .handicap_corners = size == 8 ? 2 : 0};
            const Position position = generate(&settings, searcher, 0);
            assert_true(size != 8 || set_has(&position.discs[COLOUR_BLACK], 63));
        }
    }
    searcher_destroy(searcher);
}

static bool read_text(OpeningList *list, const char *text, uint64_t *line, Error *error)
{
    const MatchSettings settings = standard_settings();
    FILE *const file = tmpfile();
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    rewind(file);
    const bool read = opening_list_read(list, file, &settings, line, error);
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
