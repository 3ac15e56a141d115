/* test_results.c - reading results files. The sample is format 1, which must stay readable. */
#include "testing.h"

#include <string.h>

#include "match/results.h"
#include "match/settings_line.h"

#define SETTINGS "{" REST_OF_SETTINGS
#define REST_OF_SETTINGS                                                                           \
    "\"type\":\"settings\",\"format\":1,\"first\":\"a \\\"\\u003c\\u00e9\\ud83d\\ude00\","         \
    "\"second\":\"b\",\"sprt\":\"0,10\",\"shard\":\"1/1\",\"games\":4}"
#define GAME(number, margin, reason)                                                               \
    "{\"type\":\"game\",\"game\":" number ",\"margin\":" margin ",\"reason\":\"" reason            \
    "\",\"black_seconds\":0.25,\"white_seconds\":1.5}"
#define GAME_1 GAME("1", "10", "finished")
#define GAME_2 GAME("2", "-64", "time")

static bool read_text(Results *results, const char *text, uint64_t *line, Error *error)
{
    FILE *const file = tmpfile();
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    rewind(file);
    const bool read = results_read(results, file, line, error);
    assert_int_equal(fclose(file), 0);
    return read;
}

static void a_file_reads_alike_however_it_was_saved(void **state)
{
    (void)state;
    static const char *const FORMS[] = {
        SETTINGS "\n" GAME_1 "\n" GAME_2 "\n",
        "\xEF\xBB\xBF" SETTINGS "\r\n\r\n  " GAME_2 " \r\n" GAME_1,
        SETTINGS "\n" GAME_1 "\n" SETTINGS "\n" GAME_2 "\n{\"type\":\"new\",\"list\":[1, 2]}\n",
        SETTINGS "\n" GAME_1 "\n{ \"reason\": \"time\", \"margin\": -64.0, \"game\": 2, "
                 "\"white_seconds\": 15e-1, \"black_seconds\": 0.25, \"type\": \"game\" }\n",
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        Results results = {0};
        uint64_t line = 0;
        assert_true(read_text(&results, FORMS[i], &line, NULL));
        assert_string_equal(match_results_name(results.settings.root, 0),
                            "a \"<\xC3\xA9\xF0\x9F\x98\x80");
        assert_true(settings_line_sprt(results.settings.root).lead1 == 10);
        assert_int_equal(results.board.tallies[0].standing.pairs.count[4], 1);
        assert_int_equal(results.board.tallies[0].standing.forfeits[SIDE_SECOND][REASON_TIME], 1);
        assert_int_equal(results.board.tallies[0].standing.thinking_us[SIDE_FIRST], 1750000);
        results_release(&results);
    }
}

static void every_beginning_of_a_line_is_known_to_be_cut_short(void **state)
{
    (void)state;
    char text[] = SETTINGS "\n" SETTINGS;
    for (size_t length = strlen(text) - 1; length > sizeof SETTINGS; length--) {
        Results results = {0};
        uint64_t line = 0;
        text[length] = '\0';
        assert_true(read_text(&results, text, &line, NULL));
        assert_int_equal(results.unfinished_lines, 1);
        results_release(&results);
    }
}

static void damage_is_refused_with_its_line_and_cause(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        uint64_t line;
        const char *cause;
    } CASES[] = {
        {"f5d6c3\n", 1, "not a results file"},
        {"{\n\"some\": \"other JSON\"\n}\n", 2, "not a results file"},
        {"\n" GAME_1 "\n", 2, "not a results file"},
        {"{\"type\":\"settings\",\"format\":3}\n", 1, "it is in format 3"},
        {"{\"type\":\"settings\",\"format\":2,\"engines\":999}\n", 1, "\"engines\" cannot be 999"},
        {SETTINGS "\n{\"adjudicate\":\"8\"," REST_OF_SETTINGS, 2, "\"adjudicate\" is '8' there"},
        {SETTINGS "\n" GAME_1 GAME_2 "\n", 2, "damaged"},
        {SETTINGS "\n" GAME("0", "2", "finished"), 2, "\"game\" cannot be 0"},
        {SETTINGS "\n" GAME("1", "1e99", "finished"), 2, "\"margin\" cannot be 1e99"},
        {SETTINGS "\n" GAME("1", "2", "luck"), 2, "\"reason\" cannot be luck"},
        {SETTINGS "\n" GAME("1", "0", "crash"), 2, "a forfeit cannot be a draw"},
        {SETTINGS "\n{\"type\":\"Game\",\"reason\":\"time\"}", 2, "\"type\" cannot be Game"},
        {SETTINGS "\n{\"type\":\"game\",\"game\":1}", 2, "\"reason\" is missing"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Results results = {0};
        uint64_t line = 0;
        Error error;
        assert_false(read_text(&results, CASES[i].text, &line, &error));
        assert_int_equal(line, CASES[i].line);
        assert_non_null(strstr(error.message, CASES[i].cause));
        results_release(&results);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_reads_alike_however_it_was_saved),
        cmocka_unit_test(every_beginning_of_a_line_is_known_to_be_cut_short),
        cmocka_unit_test(damage_is_refused_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
