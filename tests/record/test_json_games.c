/* test_json_games.c - Othello Quest's games, and the results of a match. */
#include <string.h>

#include "record/fixtures.h"
#include "testing.h"

#define QUEST(moves) "{\"position\":{\"moves\":[" moves "]}}"
#define F5 "{\"m\":\"f5\"}"
#define C4 "{\"m\":\"C4\"}"

#define SETTINGS(format, more)                                                                     \
    "{\"type\":\"settings\",\"format\":" format ",\"size\":8,\"captures\":\"all\","                \
    "\"ending\":\"both-blocked\",\"scoring\":\"winner-takes-empties\",\"start\":"                  \
    "\"standard\"," more "}\n"
#define PLAIN "\"goal\":\"most\",\"handicap\":\"0\""
#define GAME(more) "{\"type\":\"game\",\"black\":\"a\",\"white\":\"b\"," more "}\n"
#define SHORT_GAME GAME("\"moves\":\"f5d6\",\"margin\":64,\"reason\":\"resignation\"")

static void quest_gives_players_times_and_the_ending(void **state)
{
    (void)state;
    assert_mentions(
        "{\"created\":\"2026-01-31T10:00:00Z\",\"players\":[{\"id\":\"ann\",\"name\":"
        "\"Ann\",\"oldR\":1500.4},{\"id\":\"ben\",\"name\":null}],\"position\":{\"moves\":["
        "{\"m\":\"f5\",\"t\":1250},{\"s\":\"LOSE:TIMEUP\"}]}}",
        FORMAT_SGF, "PB[Ann]PW[ben]BR[1500]PC[Othello Quest]DT[2026-01-31]RE[B+Time]");
    assert_mentions(QUEST("{\"m\":\"f5\",\"t\":1250}"), FORMAT_GGF, "B[f5//1.25]");
    assert_mentions(QUEST(F5 ",{\"s\":\"WIN:RESIGN\"}"), FORMAT_SGF, "RE[W+Resign]");
    assert_mentions("{\"position\":{\"startPos\":\"f5d6c3f3c5e6d3g5\",\"moves\":[{\"m\":\"d7\"}]}}",
                    FORMAT_PGN, "[Variant \"xot\"]\n\n1. f5 d6 2. c3 f3 3. c5 e6 4. d3 g5 5. d7");
}

static void quest_games_may_come_in_any_layout(void **state)
{
    (void)state;
    static const char *const FILES[] = {
        QUEST(F5) "\n" QUEST(C4),
        QUEST(F5) QUEST(C4),
        "[" QUEST(F5) "," QUEST(C4) "]",
        "[\n" QUEST(F5) ",\n" QUEST(C4) "\n]\n",
        "{\"games\":[" QUEST(F5) "," QUEST(C4) "]}",
        "Saved\n{\n \"position\": {\n  \"moves\": [\n   {\n \"m\": \"f5\" } ]\n }\n}\nc4",
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_converts(FILES[i], FORMAT_TRANSCRIPT, "f5\nc4\n");
    }
}

static void a_bad_quest_game_costs_no_other(void **state)
{
    (void)state;
    assert_converts("{\"position\":{\"moves\":[\n" QUEST(F5 ",{\"m\":\"-\"}") "\n" QUEST(C4),
                    FORMAT_TRANSCRIPT,
                    "in: game 1 (line 1): the JSON is cut short\n"
                    "in: game 2 (line 2): move 2: white passes but has a move\nc4\n");
    assert_mentions(QUEST("{\"m\":\"7776FU\"}"), FORMAT_SGF, "move 1: \"7776fu\" is not a square");
    assert_mentions(QUEST("\"f5\""), FORMAT_SGF, "move 1: \"m\" is missing");
    assert_mentions(QUEST(F5 " " C4), FORMAT_SGF, "the JSON is damaged");
}

static void other_braces_are_plain_text(void **state)
{
    (void)state;
    assert_converts("{\"A trap\"} f5d6", FORMAT_TRANSCRIPT, "f5d6\n");
    assert_converts("{\n  \"moves\": \"f5d6c3\"\n}\n[\n\n", FORMAT_TRANSCRIPT, "f5d6c3\n");
}

static void the_results_of_the_first_release_open_whole(void **state)
{
    (void)state;
    const Rules rules = standard_rules();
    Text sample = load_sample("released.jsonl");
    Text out = convert_bytes(text_string(&sample), sample.length, FORMAT_SGF, &rules);
    assert_non_null(strstr(text_string(&out), "SZ[6]RU[anti]PB[outflank --depth 1]"
                                              "PW[outflank --depth 2]BL[5]WL[9]RE["));
    assert_non_null(strstr(text_string(&out), "PB[outflank --depth 2]PW[outflank --depth 1]"
                                              "BL[9]WL[5]RE["));
    assert_non_null(strstr(text_string(&out), "\nAB[dc][cd]AW[aa][cc][dd][ff]PL[W]\n;W["));
    assert_null(strstr(text_string(&out), "in: "));
    text_release(&out);
    text_release(&sample);
}

static void results_give_clocks_times_and_scores(void **state)
{
    (void)state;
    assert_mentions(
        SETTINGS("2", PLAIN ",\"time1\":\"none\",\"time3\":\"60+1\"")
            GAME("\"game\":1,\"black_engine\":3,\"white_engine\":1,\"date\":\"2026-01-31\","
                 "\"opening\":\"f5\",\"moves\":\"f5d6c3\",\"margin\":-4,\"reason\":"
                 "\"adjudicated\",\"move_seconds\":[null,2,0.5],\"move_scores\":[null,4,null]"),
        FORMAT_SGF,
        "PB[a]PW[b]DT[2026-01-31]GC[adjudicated]BL[60]OT[1 fischer]RE[W+4]\n"
        ";B[fe];W[df]V[-4];B[cc]BL[60.5])");
}

static void results_give_openings_and_forfeits(void **state)
{
    (void)state;
    assert_mentions(GAME("\"opening\":\"X----OX--XO----- O\",\"moves\":\"d2\",\"margin\":-16,"
                         "\"reason\":\"crash\",\"detail\":\"it ended\""),
                    FORMAT_SGF,
                    "GC[crash: it ended]RE[W+]\nAB[aa][cb][bc]AW[bb][cc]PL[W]\n;W[db])");
    assert_mentions(SHORT_GAME, FORMAT_SGF, "RE[B+Resign]");
    assert_mentions(GAME("\"moves\":\"\",\"margin\":-64,\"reason\":\"time\""), FORMAT_SGF,
                    "RE[W+Time]");
    assert_converts(
        SETTINGS("1",
                 PLAIN) "{\"type\":\"Game\",\"moves\":\"f5\",\"margin\":2,\"reason\":\"time\"}",
        FORMAT_TRANSCRIPT, "f5\n");
    assert_mentions(GAME("\"opening\":\"\",\"moves\":\"\""), FORMAT_SGF, "\"reason\" is missing");
    assert_mentions(SETTINGS("3", PLAIN) SHORT_GAME, FORMAT_SGF, "it is in format 3");
    assert_mentions(SETTINGS("1", "\"goal\":\"none\"") SHORT_GAME, FORMAT_SGF,
                    "\"goal\" cannot be none");
}

static void a_cut_line_or_zeros_cost_no_game(void **state)
{
    (void)state;
    static const char LINES[] = SETTINGS("1", PLAIN) SHORT_GAME;
    const Rules rules = standard_rules();
    for (size_t cut = 0; cut < strlen(LINES) - 1; cut++) {
        for (size_t zeros = 0; zeros <= 3; zeros += 3) {
            Text file = {0};
            for (int32_t run = 0; run < 2; run++) {
                text_append(&file, LINES);
                text_append_bytes(&file, LINES, cut);
                text_append_bytes(&file, "\0\0\0", zeros);
                text_append(&file, run == 0 ? "\n{\"type\":\"match\",\"first\":\"f5d6c3\"}\n" : "");
            }
            Text out = convert_bytes(text_string(&file), file.length, FORMAT_TRANSCRIPT, &rules);
            assert_string_equal(text_string(&out), "f5d6\nf5d6\n");
            text_release(&out);
            text_release(&file);
        }
    }
}

static void the_positions_of_our_own_output_are_read(void **state)
{
    (void)state;
#define HINT "{\"type\":\"hint\",\"position\":\"X----OX--XO----- O\",\"pv\":[\"d3\",\"c3\",\"c4\"]}"
#define SUMMARY "{\"type\":\"summary\",\"file\":\"f5d6c3\"}"
    assert_converts(HINT "\n" SUMMARY "\n" HINT, FORMAT_OBF,
                    "X----OX--XO----- O;\nX----OX--XO----- O;\n");
    assert_converts("[" SUMMARY "," HINT "," SUMMARY "]", FORMAT_OBF, "X----OX--XO----- O;\n");
    assert_mentions("{\"type\":\"hint\"}\n" HINT, FORMAT_OBF, "game 1 (line 1): \"position\"");
    assert_mentions("{\"type\":\"hint\",\"position\":\"X-- O\"}", FORMAT_OBF,
                    "\"position\": 3 squares fit no board");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quest_gives_players_times_and_the_ending),
        cmocka_unit_test(quest_games_may_come_in_any_layout),
        cmocka_unit_test(a_bad_quest_game_costs_no_other),
        cmocka_unit_test(other_braces_are_plain_text),
        cmocka_unit_test(the_results_of_the_first_release_open_whole),
        cmocka_unit_test(results_give_clocks_times_and_scores),
        cmocka_unit_test(results_give_openings_and_forfeits),
        cmocka_unit_test(the_positions_of_our_own_output_are_read),
        cmocka_unit_test(a_cut_line_or_zeros_cost_no_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
