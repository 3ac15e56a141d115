/* test_output.c - the guard on files. tests/cli/test_guard.c tries it through each command. */
#include <signal.h>
#include <sys/resource.h>

#include "cli/scratch.h"
#include "platform/file.h"
#include "platform/output.h"
#include "platform/thread.h"

static Error error;

static int enter(void **state)
{
    (void)state;
    scratch_enter(BUILD_DIR "/output-scratch");
    return 0;
}

static OutputFile *opened(const char *path, WriteMode mode)
{
    OutputFile *const output = output_open(path, mode, NULL, &error);
    assert_non_null(output);
    return output;
}

static void replace(OutputFile *output, const char *text)
{
    assert_true(output_replace(output, text, strlen(text), &error));
}

static void refused(const char *path, WriteMode mode, const FilesInUse *others, const char *why)
{
    assert_null(output_open(path, mode, others, &error));
    assert_non_null(strstr(error.message, why));
}

static void an_input_is_refused_by_any_name(void **state)
{
    (void)state;
    scratch_write("in", "kept");
    assert_int_equal(symlink("in", "soft"), 0);
    assert_int_equal(link("in", "hard"), 0);
    const FilesInUse named = {(const char *const[]){NULL, "", "in"}, 3, {NULL, NULL}};
    FILE *const stream = fopen("in", "rb");
    const FilesInUse piped = {.streams = {stream, NULL}};
    for (WriteMode mode = WRITE_WHOLE; mode <= WRITE_BYTES_ALONE; mode++) {
        refused("./in", mode, &named, "overwrite in");
        refused("soft", mode, &named, "overwrite in");
        refused("hard", mode, &piped, "standard input");
    }
    assert_false(output_check_stream(stream, &named, &error));
    assert_false(output_check_stream(stream, &piped, &error));
    assert_int_equal(fclose(stream), 0);
    assert_string_equal(scratch_read("in"), "kept");
}

static void opening_finds_a_bad_path_and_makes_nothing(void **state)
{
    (void)state;
    for (WriteMode mode = WRITE_WHOLE; mode <= WRITE_BYTES_ALONE; mode++) {
        refused("missing/file", mode, NULL, "No such file");
        refused(".", mode, NULL, "directory");
        refused("", mode, NULL, "no name");
    }
    OutputFile *const output = opened("new", WRITE_WHOLE);
    assert_true(output_lock(output, &error));
    output_close(output);
    assert_int_equal(scratch_count(false), 0);
}

static void only_what_would_be_lost_is_kept(void **state)
{
    (void)state;
    scratch_write("a", "theirs");
    OutputFile *const output = opened("a", WRITE_WHOLE);
    replace(output, "theirs and more");
    replace(output, "ours");
    assert_null(output_take_note(output));

    scratch_write("a", "OURS");
    replace(output, "ours again");
    assert_string_equal(output_take_note(output), "what a held is kept as a.1");
    assert_string_equal(scratch_read("a.1"), "OURS");

    scratch_write("a", "merged");
    assert_true(output_has_news(output));
    output_take_in(output);
    replace(output, "all merged");
    output_forget(output);
    replace(output, "other");
    assert_string_equal(scratch_read("a.2"), "all merged");
    output_remove(output);
    assert_int_equal(scratch_count(false), 2);
    output_close(output);
}

enum { WRITERS = 4, UPDATES = 10 };

static void count_up(void *failures)
{
    OutputFile *const output = output_open("count", WRITE_WHOLE, NULL, NULL);
    for (int i = 0; i < UPDATES; i++) {
        *(int *)failures += !output_lock(output, NULL);
        output_take_in(output);
        char text[16] = "0";
        FILE *const file = fopen("count", "rb");
        (void)!fgets(text, sizeof text, file);
        (void)fclose(file);
        (void)snprintf(text, sizeof text, "%ld", strtol(text, NULL, 10) + 1);
        *(int *)failures += !output_replace(output, text, strlen(text), NULL);
    }
    output_close(output);
}

static void every_update_counts(void **state)
{
    (void)state;
    Thread *threads[WRITERS];
    int failures[WRITERS] = {0};
    for (int i = 0; i < WRITERS; i++) {
        threads[i] = thread_start(count_up, &failures[i]);
    }
    for (int i = 0; i < WRITERS; i++) {
        thread_join(threads[i]);
        assert_int_equal(failures[i], 0);
    }
    assert_int_equal(strtol(scratch_read("count"), NULL, 10), WRITERS * UPDATES);
    assert_int_equal(scratch_count(false), 1);
}

static void a_file_being_added_to_is_shared_only_by_logs(void **state)
{
    (void)state;
    OutputFile *const logs[] = {opened("log", WRITE_LINES), opened("log", WRITE_LINES)};
    refused("log", WRITE_LINES_ALONE, NULL, "another run");
    refused("log", WRITE_WHOLE, NULL, "another run");
    for (int i = 0; i < 4; i++) {
        assert_true(output_append(logs[i % 2], i % 2 ? "b\n" : "a\n", 2, &error));
    }
    output_close(logs[0]);
    output_close(logs[1]);
    assert_string_equal(scratch_read("log"), "a\nb\na\nb\n");
    output_close(opened("log", WRITE_LINES_ALONE));
}

static void lines_are_added_only_to_text(void **state)
{
    (void)state;
    scratch_write_bytes("wide", "\xFF\xFE\xF4\x7D", 4);
    scratch_write_bytes("binary", "book\0\1", 6);
    refused("wide", WRITE_LINES, NULL, "UTF-16");
    refused("binary", WRITE_LINES, NULL, "binary");

    scratch_write_bytes("torn", "one\ntw\0\0\0", 9);
    OutputFile *const output = opened("torn", WRITE_LINES_ALONE);
    assert_true(output_append(output, "three\n", 6, &error));
    output_close(output);
    assert_string_equal(scratch_read("torn"), "one\ntw\nthree\n");
}

static void a_full_disk_leaves_no_part_of_a_write(void **state)
{
    (void)state;
    scratch_write("whole", "old");
    OutputFile *const whole = opened("whole", WRITE_WHOLE);
    OutputFile *const lines = opened("lines", WRITE_LINES);
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    file_survive_size_limit();
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){6, limit.rlim_max}), 0);
    const bool first = output_append(lines, "one\n", 4, &error);
    const bool second = output_append(lines, "two\n", 4, &error);
    const bool replaced = output_replace(whole, "new and long", 12, &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    assert_true(first && !second && !replaced);
    assert_string_equal(scratch_read("lines"), "one\n");
    assert_string_equal(scratch_read("whole"), "old");
    output_close(whole);
    output_close(lines);
    assert_int_equal(scratch_count(false), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(an_input_is_refused_by_any_name, enter),
        cmocka_unit_test_setup(opening_finds_a_bad_path_and_makes_nothing, enter),
        cmocka_unit_test_setup(only_what_would_be_lost_is_kept, enter),
        cmocka_unit_test_setup(every_update_counts, enter),
        cmocka_unit_test_setup(a_file_being_added_to_is_shared_only_by_logs, enter),
        cmocka_unit_test_setup(lines_are_added_only_to_text, enter),
        cmocka_unit_test_setup(a_full_disk_leaves_no_part_of_a_write, enter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
