#include "harness.h"

#include <dirent.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cli.h"
#include "match/shell_words.h"

enum { WORDS_MAX = 40 };

int harness_open(void **state)
{
    Harness *const harness = malloc(sizeof *harness);
    *state = harness;
    if (harness == NULL) {
        return -1;
    }
    *harness = (Harness){.folder = "scratch-XXXXXX"};
    const bool entered =
        chdir(BUILD_DIR) == 0 && mkdtemp(harness->folder) != NULL && chdir(harness->folder) == 0;
    return entered ? symlink(MOCK_ENGINE, "mock") : -1;
}

int harness_close(void **state)
{
    Harness *const harness = *state;
    DIR *const folder = opendir(".");
    if (folder != NULL) {
        for (const struct dirent *entry = NULL; (entry = readdir(folder)) != NULL;) {
            unlink(entry->d_name);
        }
        closedir(folder);
    }
    const int failure = chdir(BUILD_DIR) == 0 ? rmdir(harness->folder) : -1;
    text_release(&harness->out);
    text_release(&harness->err);
    text_release(&harness->file);
    free(harness);
    return failure;
}

static void take_contents(FILE *file, Text *out)
{
    assert_non_null(file);
    rewind(file);
    text_clear(out);
    char chunk[4096];
    for (size_t count = 0; (count = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        text_append_bytes(out, chunk, count);
    }
    assert_int_equal(fclose(file), 0);
}

static ExitStatus run_words(Harness *harness, const char *words[WORDS_MAX], int32_t count,
                            const char *more)
{
    const char **const split = shell_words_split(more, NULL);
    assert_non_null(split);
    for (size_t i = 0; split[i] != NULL && count < WORDS_MAX; i++) {
        words[count++] = split[i];
    }
    const Streams streams = {.in = stdin, .out = tmpfile(), .err = tmpfile()};
    const ExitStatus status = cli_run(count, words, streams);
    take_contents(streams.out, &harness->out);
    take_contents(streams.err, &harness->err);
    free((void *)split);
    return status;
}

ExitStatus harness_match(Harness *harness, const char *first, const char *second, const char *flags)
{
    return run_words(harness, (const char *[WORDS_MAX]){"match", first, second}, 3, flags);
}

ExitStatus harness_run(Harness *harness, const char *line)
{
    return run_words(harness, (const char *[WORDS_MAX]){NULL}, 0, line);
}

void harness_succeed(Harness *harness, const char *line)
{
    if (harness_run(harness, line) != STATUS_DONE) {
        fail_msg("%s: %s", line, text_string(&harness->err));
    }
}

const char *harness_standing(const Harness *harness, Text *copy)
{
    const char *const start = strstr(text_string(&harness->out), "{\"type\":\"match\"");
    const char *const end = start != NULL ? strstr(start, "\"seconds\"") : NULL;
    assert_non_null(end);
    text_clear(copy);
    text_append_bytes(copy, start, (size_t)(end - start));
    return text_string(copy);
}

const char *harness_read(Harness *harness, const char *path)
{
    take_contents(fopen(path, "rb"), &harness->file);
    return text_string(&harness->file);
}

void harness_write(const char *path, const char *bytes, size_t length)
{
    FILE *const file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

int32_t count_of(const char *text, const char *part)
{
    int32_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text += strlen(part)) {
        count++;
    }
    return count;
}
