/* test_outputs.c - what a match stores: its games, their scores, and who played them. */
#include "harness.h"

#include <sys/stat.h>
#include <unistd.h>

#include "match/opening.h"

#define SAMPLES SOURCE_DIR "/tests/match/samples/"
#define TWO "match ./mock './mock --seed 1' "

/* 0.1-two.jsonl was written by version 0.1.0, with these flags and three games. */
#define RELEASED TWO "--time 60+0.5 --results old --resume --json "

static void write_text(const char *path, const char *text)
{
    harness_write(path, text, strlen(text));
}

static char *read_released(Harness *harness)
{
    harness_read(harness, SAMPLES "0.1-two.jsonl");
    return harness->file.bytes;
}

static void a_released_file_reports_and_resumes(void **state)
{
    Harness *const harness = *state;
    write_text("old", read_released(harness));
    harness_succeed(harness, "match --report old --json");
    assert_out(
        harness,
        "{\"type\":\"match\",\"first\":\"./mock\",\"second\":\"./mock --seed 1\",\"games\":3,"
        "\"wins\":2,\"draws\":0,\"losses\":1,\"pairs\":[0,0,0,0,1],\"mean_margin\":7.333,");
    harness_succeed(harness, RELEASED "--games 4");
    assert_int_equal(count_of(text_string(&harness->out), "\"type\":\"game\""), 1);
    assert_out(harness, "\"pairs\":[0,0,1,0,1],\"mean_margin\":7.5,");
    assert_string_equal(text_string(&harness->err), "");
    harness_succeed(harness, "convert old --to transcript");
    assert_int_equal(count_of(text_string(&harness->out), "\n"), 4);
}

static void openings_of_another_evaluation_resume_and_keep_their_pairs(void **state)
{
    static const char FINGERPRINT[] = "\"openings\":\"";
    static const char OPENING[] = "\"opening\":\"";
    Harness *const harness = *state;
    const MatchSettings settings = {.rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD),
                                    .seed = 1};
    const Rules anti = rules_preset(PRESET_ANTI, BOARD_SIZE_STANDARD);
    Outflank *const stranger = judge_for_openings(&anti, NULL);
    Opening opening;
    Text moves = {0};
    assert_true(opening_generate(&settings, stranger, 1, &opening, NULL));
    opening_append(&moves, BOARD_SIZE_STANDARD, &opening);
    outflank_destroy(stranger);

    char *const file = read_released(harness);
    assert_null(strstr(file, moves.bytes));
    memset(strstr(file, FINGERPRINT) + strlen(FINGERPRINT), '0', 16);
    memcpy(strstr(strstr(file, "\"game\":3"), OPENING) + strlen(OPENING), moves.bytes,
           moves.length);
    write_text("old", file);
    harness_succeed(harness, RELEASED "--games 6");
    assert_int_equal(count_of(text_string(&harness->out), moves.bytes), 2);
    harness_succeed(harness, "match --report old");
    assert_out(harness, "Games   6:");
    text_release(&moves);

    write_text("book", "f5d6\n");
    harness_succeed(harness, TWO "--openings book --games 2 --results listed");
    assert_int_equal(harness_run(harness, TWO "--results listed --resume"), STATUS_BAD_INPUT);
    assert_err(harness, "line 1: listed: it has other settings: the openings came from another");
}

static void a_tail_of_zeros_costs_no_game(void **state)
{
    Harness *const harness = *state;
    Text whole = {0};
    harness_succeed(harness, TWO "--games 4 --results whole");
    text_append(&whole, harness_read(harness, "whole"));
    const size_t cuts[] = {whole.length, whole.length - 1, whole.length - 50, 0};
    static const int32_t KEPT[] = {4, 4, 3, 0};
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        harness_write("cut", whole.bytes, cuts[i]);
        assert_int_equal(truncate("cut", (off_t)cuts[i] + 5000), 0);
        assert_int_equal(harness_run(harness, "match --report cut"), KEPT[i] == 0);
        harness_succeed(harness, TWO "--games 6 --results cut --resume --json");
        assert_int_equal(count_of(text_string(&harness->out), "\"type\":\"game\""), 6 - KEPT[i]);
        const size_t before_any_zero = strlen(harness_read(harness, "cut"));
        assert_int_equal(before_any_zero, harness->file.length);
        harness_succeed(harness, "match --report cut");
        assert_out(harness, "Games   6:");
    }
    text_release(&whole);
}

static void each_move_keeps_its_time_and_any_score(void **state)
{
    Harness *const harness = *state;
    write_text("book", "f5d6\n");
    write_text("about", "1.0");
    harness_succeed(
        harness,
        "match './mock --about about' nboard:1:./mock ./mock --openings book --games 1 --json");
    assert_out(harness, "\"move_seconds\":[null,null,0");
    assert_out(harness, "\"move_scores\":[null,null,-1.25,0.5,-1.25,0.5,");
    assert_out(harness, "\"move_scores\":[null,null,0.5,null,0.5,null,");

    harness_succeed(harness, "match \"" OUTFLANK " --depth 2\" \"" OUTFLANK
                             " --depth 2 --output json\" --openings book --games 1 --json");
    assert_int_equal(
        count_of(strstr(text_string(&harness->out), "\"move_scores\":[null,null,"), "null,null"),
        1);
}

static void saved_games_are_those_that_convert_reads_from_the_results(void **state)
{
    static const char *const FORMATS[][2] = {
        {"sgf", "sgf"}, {"ggf", "ggf"}, {"pgn", "pgn"}, {"obf", "obf"}, {"txt", "transcript"}};
    Harness *const harness = *state;
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        char line[200];
        char saved[16];
        (void)snprintf(saved, sizeof saved, "games.%s", FORMATS[i][0]);
        (void)snprintf(
            line, sizeof line,
            "match ./mock './mock --fault crash --after 30' ./mock --name 'A]\\' --games 2 "
            "--time 60 --adjudicate 10 --results r --save %s",
            saved);
        unlink("r");
        harness_succeed(harness, line);
        (void)snprintf(line, sizeof line, "convert r --to %s", FORMATS[i][1]);
        harness_succeed(harness, line);
        assert_string_equal(harness_read(harness, saved), text_string(&harness->out));
        (void)snprintf(line, sizeof line, "convert %s --to sgf", saved);
        harness_succeed(harness, line);
    }
    assert_int_equal(count_of(harness_read(harness, "games.sgf"), "PB[A\\]\\\\]"), 2);
    assert_has(harness_read(harness, "games.sgf"), "adjudicated");
}

static void no_output_takes_anything_from_a_file(void **state)
{
    static const char *const REFUSED[][2] = {
        {TWO "--openings book.txt --save link.txt", "would overwrite book.txt"},
        {TWO "--openings book.txt --results ./book.txt --resume", "would overwrite book.txt"},
        {TWO "--results new.txt --save ./new.txt", "would overwrite new.txt"},
        {TWO "--save book", "--save: the file name must end in"},
        {TWO "--save book.txt --handicap 1", "--save: a transcript cannot hold"},
        {TWO "--save new.ggf --rules simple", "--save: GGF holds only"},
        {TWO "--save wide.txt", "UTF-16"},
        {TWO "--save kanji.txt", "it is UTF-16"},
    };
    Harness *const harness = *state;
    write_text("book.txt", "f5d6");
    harness_write("wide.txt", "f\0005\0\n\0", 6);
    harness_write("kanji.txt", "\xFF\xFE\xF4\x7D\xD2\x7F\xFE\x5B\n\0", 10);
    assert_int_equal(symlink("book.txt", "link.txt"), 0);
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        assert_int_not_equal(harness_run(harness, REFUSED[i][0]), STATUS_DONE);
        assert_err(harness, REFUSED[i][1]);
    }
    assert_true(access("new.txt", F_OK) != 0 && access("new.ggf", F_OK) != 0);

    harness_succeed(harness, TWO "--games 2 --save link.txt");
    assert_memory_equal(harness_read(harness, "book.txt"), "f5d6\n", 5);
    assert_int_equal(count_of(harness_read(harness, "book.txt"), "\n"), 3);
}

static void a_full_disk_stops_the_match_and_costs_the_results_nothing(void **state)
{
    Harness *const harness = *state;
    if (access("/dev/full", W_OK) != 0) {
        skip();
    }
    assert_int_equal(symlink("/dev/full", "full.sgf"), 0);
    assert_int_equal(harness_run(harness, TWO "--results r --save full.sgf"), STATUS_BAD_INPUT);
    assert_err(harness, "cannot write full.sgf: No space");
    assert_int_equal(count_of(harness_read(harness, "r"), "\"type\":\"game\""), 1);
}

/* One opening makes every pair alike, so a game must be saved as often as it was played. */
static void resuming_adds_the_games_that_the_saved_file_lacks(void **state)
{
    static const char *const FORMATS[][2] = {
        {"sgf", "sgf"}, {"ggf", "ggf"}, {"pgn", "pgn"}, {"obf", "obf"}, {"txt", "transcript"}};
    Harness *const harness = *state;
    write_text("book", "f5d6\n");
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        char line[200];
        char saved[16];
        (void)snprintf(saved, sizeof saved, "games.%s", FORMATS[i][0]);
        write_text(saved, "My games\n");
        unlink("r");
        for (int32_t run = 1; run <= 4; run++) {
            (void)snprintf(line, sizeof line,
                           TWO "--openings book --time 600 --games %d --results r --resume %s %s",
                           run < 4 ? 2 * run : 6, run == 2 ? "" : "--save", run == 2 ? "" : saved);
            harness_succeed(harness, line);
        }
        (void)snprintf(line, sizeof line, "convert r --to %s", FORMATS[i][1]);
        harness_succeed(harness, line);
        assert_string_equal(strchr(harness_read(harness, saved), '\n') + 1,
                            text_string(&harness->out));
    }
}

static void write_script(const char *path, const char *text)
{
    write_text(path, text);
    assert_int_equal(chmod(path, S_IRWXU), 0);
}

/* Plays `match`, gives `path` the text `changed`, and tries to go on. */
static void assert_change_is_refused(Harness *harness, const char *match, const char *path,
                                     const char *changed, const char *told)
{
    char line[300];
    Text before = {0};
    unlink("r");
    for (int32_t games = 2; games <= 4; games += 2) {
        (void)snprintf(line, sizeof line, "%s --results r --resume --games %d", match, games);
        harness_succeed(harness, line);
        assert_string_equal(text_string(&harness->err), "");
    }
    text_append(&before, harness_read(harness, "r"));
    write_text(path, changed);
    (void)snprintf(line, sizeof line, "%s --results r --resume --games 6", match);
    assert_int_equal(harness_run(harness, line), STATUS_BAD_INPUT);
    assert_err(harness, told);
    assert_err(harness, "give --mix-builds");
    assert_string_equal(harness_read(harness, "r"), text_string(&before));

    (void)snprintf(line, sizeof line, "%s --results r --resume --games 6 --mix-builds", match);
    harness_succeed(harness, line);
    assert_err(harness, told);
    assert_int_equal(harness_run(harness, "match --report r"), STATUS_BAD_INPUT);
    assert_err(harness, told);
    assert_string_equal(text_string(&harness->out), "");
    harness_succeed(harness, "match --report r --mix-builds");
    assert_err(harness, "warning: the results mix different builds");
    assert_out(harness, "Games   6:");
    text_release(&before);
}

static void games_of_a_changed_program_are_pooled_only_on_request(void **state)
{
    Harness *const harness = *state;
    write_script("script", "#!/bin/sh\nexec ./mock\n");
    assert_change_is_refused(harness, "match ./mock ./script", "script",
                             "#!/bin/sh\nexec ./mock --seed 1\n",
                             "the second engine has changed from a program (checksum ");
    write_text("about", "1.0");
    assert_change_is_refused(harness, "match './mock --about about' ./mock", "about", "1.1",
                             "the first engine has changed from Mock 1.0 (checksum ");
    assert_change_is_refused(harness, "match 'sh script' ./mock", "script", "exec ./mock\n",
                             "script, which the first engine reads, has changed");

    /* A bare name is sought on the path. */
    assert_null(strstr(harness_read(harness, "r"), "\"engine_checksum1\":\"\""));
}

static void games_with_a_changed_input_file_are_pooled_only_on_request(void **state)
{
    static const char *const CASES[][2] = {
        {"match ./mock './mock --say w.bin'", "w.bin"},
        {"match ./mock './mock --say --catalog=w.bin'", "w.bin"},
        {"match ./mock './mock --say \"my w.bin\"'", "my w.bin"},
        {"match ./mock '../mock --say w.bin' --dir2 sub", "sub/w.bin"},
        {"match ./mock ./mock --setup2 '# set weights w.bin'", "w.bin"},
    };
    assert_int_equal(mkdir("sub", S_IRWXU), 0);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_text(CASES[i][1], "old");
        assert_change_is_refused(*state, CASES[i][0], CASES[i][1], "new",
                                 "w.bin, which the second engine reads, has changed");
    }
    assert_int_equal(unlink("sub/w.bin"), 0);
    assert_int_equal(rmdir("sub"), 0);
}

static void a_log_or_a_learned_book_may_change(void **state)
{
    Harness *const harness = *state;
    for (int32_t run = 1; run <= 3; run++) {
        char line[300];
        (void)snprintf(line, sizeof line,
                       "match './mock --log said --say learned --say --learn=learned' "
                       "'sh -c \"echo >>starts; exec ./mock\"' --results r --resume --games %d",
                       2 * run);
        write_text("learned", line);
        harness_succeed(harness, line);
        assert_string_equal(text_string(&harness->err), "");
    }
}

static void the_files_of_the_second_release_open_whole(void **state)
{
    Harness *const harness = *state;
    harness_succeed(harness, "match --json --report '" SAMPLES "0.2-two.jsonl'");
    assert_out(harness, "\"games\":4,\"wins\":0,\"draws\":1,\"losses\":3,\"pairs\":[1,1,0,0,0],"
                        "\"mean_margin\":-8,\"margin_low\":-19.76,");
    harness_succeed(harness, "convert --to ggf '" SAMPLES "0.2-two.jsonl'");
    assert_int_equal(count_of(text_string(&harness->out), "(;GM[Othello]"), 4);

    harness_succeed(harness, "match --json --report '" SAMPLES "0.2-three.jsonl'");
    assert_out(harness, "--depth 2\",\"engine\":2,\"games\":4,\"points\":3,\"elo\":131.38,");
    assert_out(harness, "\"a\",\"engine\":1,\"games\":4,\"points\":1,\"elo\":-131.38,");
    harness_succeed(harness, "convert --to transcript '" SAMPLES "0.2-three.jsonl'");
    assert_int_equal(count_of(text_string(&harness->out), "\n"), 6);
    assert_out(harness, "d5e5e4e3f4c5b4b3c6d6c2a4f6b6b5c1a2a3a5f5e2d2f3e1d1b1a1b2f1a6e6f2\n");
}

static void an_engine_that_cannot_be_told_its_clock_is_named(void **state)
{
    Harness *const harness = *state;
    harness_succeed(harness, "match ./mock './mock --clockless 1' --games 2 --time 600");
    assert_err(harness, "warning: the second engine cannot be told its clock");
    assert_null(strstr(text_string(&harness->err), "the first"));
    harness_succeed(harness, "match ./mock './mock --clockless 1' --games 2 --time1 600");
    assert_string_equal(text_string(&harness->err), "");
}

static void a_clock_under_a_second_is_never_sent_as_no_limit(void **state)
{
    Harness *const harness = *state;
    harness_succeed(harness, "match './mock --log exact' './mock --plain 1 --log whole' --games 2 "
                             "--time1 0.00001 --time2 0.9");
    assert_err(harness, "warning: the second engine takes only whole seconds");
    assert_has(harness_read(harness, "whole"), "time_settings 1 0 0\n");
    assert_null(strstr(harness_read(harness, "whole"), "time_settings 0 "));
    assert_has(harness_read(harness, "exact"), "kata-time_settings absolute 0.0001\n");
}

static void assert_harmless(const Harness *harness)
{
    const Text *const streams[] = {&harness->out, &harness->err};
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        assert_null(strpbrk(text_string(streams[i]), "\033\x9B\a"));
    }
}

static void control_characters_never_reach_the_terminal(void **state)
{
    Harness *const harness = *state;
    write_text("about", "\033[1m1");
    for (int32_t engines = 2; engines <= 3; engines++) {
        char line[200];
        (void)snprintf(line, sizeof line,
                       "match './mock --about about --fault escape --say \033[2Jhello' "
                       "'nboard:1:./mock --fault escape' %s --name 'a\a\xC2\x9B' --games 2 --trace "
                       "--results r",
                       engines == 3 ? "./mock" : "");
        unlink("r");
        harness_succeed(harness, line);
        assert_err(harness, "[2Jhello\n");
        assert_harmless(harness);
        harness_succeed(harness, "match --report r");
        assert_harmless(harness);
        harness_succeed(harness, "match --report r --json");
        assert_harmless(harness);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        harness_test(a_released_file_reports_and_resumes),
        harness_test(openings_of_another_evaluation_resume_and_keep_their_pairs),
        harness_test(a_tail_of_zeros_costs_no_game),
        harness_test(each_move_keeps_its_time_and_any_score),
        harness_test(saved_games_are_those_that_convert_reads_from_the_results),
        harness_test(no_output_takes_anything_from_a_file),
        harness_test(a_full_disk_stops_the_match_and_costs_the_results_nothing),
        harness_test(resuming_adds_the_games_that_the_saved_file_lacks),
        harness_test(games_of_a_changed_program_are_pooled_only_on_request),
        harness_test(games_with_a_changed_input_file_are_pooled_only_on_request),
        harness_test(a_log_or_a_learned_book_may_change),
        harness_test(the_files_of_the_second_release_open_whole),
        harness_test(an_engine_that_cannot_be_told_its_clock_is_named),
        harness_test(a_clock_under_a_second_is_never_sent_as_no_limit),
        harness_test(control_characters_never_reach_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
