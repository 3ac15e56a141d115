/* test_outputs.c - what a match stores: its games, their scores, and who played them. */
#include "harness.h"

#include <sys/stat.h>
#include <unistd.h>

#include "match/opening.h"

#define TWO "match ./mock './mock --seed 1' "

/* 0.1-two.jsonl was written by version 0.1.0, with these flags and three games. */
#define RELEASED TWO "--time 60+0.5 --results old --resume --json "

static void write_text(const char *path, const char *text)
{
    harness_write(path, text, strlen(text));
}

static char *read_released(Harness *harness)
{
    harness_read(harness, SOURCE_DIR "/tests/match/samples/0.1-two.jsonl");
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
        {TWO "--openings book.txt --save link.txt", "--save and --openings lead to one file"},
        {TWO "--openings book.txt --results ./book.txt --resume", "--results and --openings lead"},
        {TWO "--results new.txt --save ./new.txt", "--save and --results lead to one file"},
        {TWO "--save book", "--save: the file name must end in"},
        {TWO "--save book.txt --handicap 1", "--save: a transcript cannot hold"},
        {TWO "--save new.ggf --rules simple", "--save: GGF holds only"},
        {TWO "--save wide.txt", "saved as UTF-16"},
    };
    Harness *const harness = *state;
    write_text("book.txt", "f5d6");
    harness_write("wide.txt", "f\0005\0\n\0", 6);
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
    assert_err(harness, "cannot write the games: No space");
    assert_int_equal(count_of(harness_read(harness, "r"), "\"type\":\"game\""), 1);
}

static void another_build_of_an_engine_is_pointed_out(void **state)
{
    static const char LINE[] =
        "match './mock --about about' ./script --results r --resume --games ";
    static const struct {
        const char *version;
        const char *script;
        const char *told;
    } RUNS[] = {
        {"1.0", "#!/bin/sh\nexec ./mock\n", NULL},
        {"1.0", "#!/bin/sh\nexec ./mock\n", NULL},
        {"1.0", "#!/bin/sh\nexec ./mock --seed 1\n",
         "the second engine has changed from a program (checksum "},
        {"1.1", "#!/bin/sh\nexec ./mock\n",
         "the first engine has changed from Mock 1.0 (checksum "},
    };
    Harness *const harness = *state;
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        char line[100];
        (void)snprintf(line, sizeof line, "%s%zu", LINE, 2 * i + 2);
        write_text("about", RUNS[i].version);
        write_text("script", RUNS[i].script);
        assert_int_equal(chmod("script", S_IRWXU), 0);
        harness_succeed(harness, line);
        if (RUNS[i].told != NULL) {
            assert_err(harness, RUNS[i].told);
        } else {
            assert_string_equal(text_string(&harness->err), "");
        }
    }
    harness_succeed(harness, "match --report r");
    assert_err(harness, "the first engine played as Mock 1.0 (checksum ");
    assert_err(harness, ") and as Mock 1.1 (checksum ");
    assert_err(harness, "the second engine played as");

    /* A bare name is sought on the path. */
    harness_succeed(harness, "match 'sh script' ./mock --games 2 --results bare");
    assert_null(strstr(harness_read(harness, "bare"), "\"engine_checksum1\":\"\""));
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
        harness_test(another_build_of_an_engine_is_pointed_out),
        harness_test(control_characters_never_reach_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
