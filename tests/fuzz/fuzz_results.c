/* fuzz_results.c - a match's results file, through to the report that is made of it. */
#include "cli/cli.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const WORDS[] = {"match", "--report", "-", "--json"};
    char *output = NULL;
    size_t length = 0;
    FILE *const in = fuzz_file(data, size);
    FILE *const out = open_memstream(&output, &length);
    REQUIRE(out != NULL);
    const int32_t count = (int32_t)(COUNT_OF(WORDS) - size % 2); /* Half are in words. */
    REQUIRE(cli_run(count, WORDS, (Streams){in, out, out}) != STATUS_WRONG_USAGE);
    (void)fclose(in);
    (void)fclose(out);
    free(output);
    return 0;
}
