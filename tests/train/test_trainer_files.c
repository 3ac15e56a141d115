/* The trainer loses no file and no work. */
#include "trainer_testing.h"

#include <signal.h>
#include <sys/resource.h>

#include "platform/file.h"
#include "train/steps.h"

#define PLAY "play --size 6 --depth 1 --empties 6 "

/* Each takes the name of its output last. */
static const char *const FITS[] = {
    "fit --passes 1 a.games --out",
    "round --games 5 a.games --out",
    "calibrate --positions 2 a.games --out",
    "margins --depth 2 --empties 4 --positions 2 a.games --out",
};

static bool have_same_bytes(const char *path, const char *other)
{
    Contents files[2];
    assert_true(contents_map(path, &files[0], NULL) && contents_map(other, &files[1], NULL));
    const bool same = files[0].length == files[1].length &&
                      memcmp(files[0].bytes, files[1].bytes, files[0].length) == 0;
    contents_release(&files[0]);
    contents_release(&files[1]);
    return same;
}

static int set_up(void **state)
{
    file_survive_size_limit();
    return enter_folder(state) || train(PLAY "--games 50 --out a.games", NULL) ||
           train(PLAY "--games 50 --out copy.games", NULL);
}

static void no_step_replaces_its_input(void **state)
{
    (void)state;
    assert_int_equal(symlink("a.games", "link"), 0);
    for (size_t i = 0; i < COUNT_OF(FITS); i++) {
        assert_int_equal(train(FITS[i], "link"), 1);
        assert_non_null(strstr(said, "would overwrite a.games"));
    }
    assert_int_equal(train(FITS[2], "w.bin"), 0);
    assert_int_equal(train("fit --weights w.bin --out ./w.bin a.games", NULL), 1);
    assert_non_null(strstr(said, "would overwrite w.bin"));

    FILE *const input = fopen("a.games", "ab");
    FILE *const log = tmpfile();
    assert_int_equal(trainer_run((const char *[]){"error", "a.games"}, 2, (Streams){input, log}),
                     1);
    fclose(input);
    fclose(log);
    assert_true(have_same_bytes("a.games", "copy.games"));
}

static void another_file_is_kept_or_refused(void **state)
{
    (void)state;
    write_text("notes", "My notes\n", 9);
    for (size_t i = 0; i < COUNT_OF(FITS); i++) {
        write_text("mine", "My notes\n", 9);
        assert_int_equal(train(PLAY "--out mine", NULL), 1);
        assert_non_null(strstr(said, "not a file of self-play games"));
        assert_int_equal(train(FITS[i], "mine"), 0);
        assert_non_null(strstr(said, "is kept as mine.1"));
        assert_true(have_same_bytes("mine.1", "notes"));
        unlink("mine.1");
    }
    write_text("other.checkpoint", "My notes\n", 9);
    assert_int_equal(train(FITS[0], "other"), 0);
    assert_true(have_same_bytes("other.checkpoint", "notes"));
}

static void a_bad_path_is_found_before_the_work(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(FITS); i++) {
        assert_int_equal(train(FITS[i], "no-folder/w.bin"), 1);
        assert_ptr_equal(strstr(said, "outflank-train: cannot write no-folder/w.bin"), said);
    }
}

static void a_file_of_games_has_one_writer(void **state)
{
    (void)state;
    OutputFile *const first = output_open("copy.games", WRITE_BYTES_ALONE, NULL, NULL);
    assert_int_equal(train(PLAY "--games 60 --out copy.games", NULL), 1);
    assert_non_null(strstr(said, "another run"));
    assert_int_equal(train(FITS[2], "copy.games"), 1);
    output_close(first);
    assert_true(have_same_bytes("a.games", "copy.games"));
}

static void a_full_disk_costs_no_game_and_no_old_file(void **state)
{
    (void)state;
    write_text("old", "Old\n", 1);
    write_text("old.copy", "Old\n", 1);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){3000, usual.rlim_max}), 0);
    const int played = train(PLAY "--games 50 --out full.games", NULL);
    const int fitted = train(FITS[0], "old");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_true(played == 1 && fitted == 1);
    assert_true(have_same_bytes("old", "old.copy"));

    GameSet kept = load("full.games");
    assert_true(kept.count > 15);
    games_release(&kept);
    assert_int_equal(train(PLAY "--games 50 --out full.games", NULL), 0);
    assert_true(have_same_bytes("full.games", "a.games"));
}

static Step *interrupted_step;
static int signal_to_raise;

static bool interrupt(Workspace *workspace, Error *error)
{
    raise(signal_to_raise);
    return interrupted_step(workspace, error);
}

/* Each interrupted run does one piece of the work, so the pieces add up only if each is kept. */
static void check_interruptions(Step *step, const char *flags[], size_t count)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    static Settings settings;
    settings_reset(&settings);
    assert_true(settings_parse(&settings, (Words){flags, count}, NULL, NULL));
    settings.files[settings.file_count++] = "a.games";
    FILE *const log = tmpfile();
    const Streams streams = {log, log};
    Error error;
    settings.out = "at-once";
    assert_true(workspace_run(&settings, streams, step, WRITES_WEIGHTS_SLOWLY, &error));

    settings.out = "in-pieces";
    interrupted_step = step;
    int runs = 0;
    do {
        assert_true(runs < 100 && !file_exists("in-pieces"));
        signal_to_raise = SIGNALS[runs++ % 3];
        signal(signal_to_raise, SIG_DFL);
        assert_false(workspace_run(&settings, streams, interrupt, WRITES_WEIGHTS_SLOWLY, &error));
    } while (strstr(error.message, "goes on from in-pieces.checkpoint") != NULL);
    assert_true(runs > 3);
    assert_non_null(strstr(error.message, "after this step was saved"));
    assert_true(have_same_bytes("at-once", "in-pieces"));
    assert_false(file_exists("in-pieces.checkpoint") || file_exists("in-pieces.checkpoint.1"));
    unlink("at-once");
    unlink("in-pieces");
    fclose(log);
}

static void a_signal_saves_the_work_and_the_result_is_the_same(void **state)
{
    (void)state;
    check_interruptions(step_fit, (const char *[]){"--passes=3"}, 1);
    check_interruptions(step_margins, (const char *[]){"--depth=1", "--empties=1", "--positions=1"},
                        3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_step_replaces_its_input),
        cmocka_unit_test(another_file_is_kept_or_refused),
        cmocka_unit_test(a_bad_path_is_found_before_the_work),
        cmocka_unit_test(a_file_of_games_has_one_writer),
        cmocka_unit_test(a_full_disk_costs_no_game_and_no_old_file),
        cmocka_unit_test(a_signal_saves_the_work_and_the_result_is_the_same),
    };
    return cmocka_run_group_tests(tests, set_up, remove_folder);
}
