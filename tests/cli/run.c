#include "cli/run.h"

#include "testing.h"

#include <stdlib.h>
#include <string.h>

void run_on_stream(Run *run, FILE *in, const char *const words[])
{
    run_release(run);
    int32_t count = 0;
    while (words[count] != NULL) {
        count++;
    }
    size_t out_bytes = 0;
    size_t err_bytes = 0;
    const Streams streams = {.in = in,
                             .out = open_memstream(&run->out, &out_bytes),
                             .err = open_memstream(&run->err, &err_bytes)};
    assert_true(streams.out != NULL && streams.err != NULL);
    run->status = cli_run(count, words, streams);
    (void)fclose(streams.out);
    (void)fclose(streams.err);
}

void run_on_text(Run *run, const char *input, const char *const words[])
{
    FILE *const in = tmpfile();
    assert_non_null(in);
    assert_true(fputs(input, in) != EOF && fseek(in, 0, SEEK_SET) == 0);
    run_on_stream(run, in, words);
    (void)fclose(in);
}

void run_release(Run *run)
{
    free(run->out);
    free(run->err);
    *run = (Run){.out = NULL};
}

const char *expect_part(const char *text, const char *part)
{
    const char *const found = strstr(text, part);
    if (found == NULL) {
        fail_msg("no '%s' in:\n%.2000s", part, text);
        return "";
    }
    return found + strlen(part);
}
