/* replay.c - runs a fuzz target on the files named, with any compiler and no fuzzer. */
#include "base/text.h"
#include "fuzz/fuzz.h"

int main(int argc, char *argv[])
{
    REQUIRE(argc > 1);
    for (int i = 1; i < argc; i++) {
        FILE *const file = fopen(argv[i], "rb");
        REQUIRE(file != NULL);
        Text bytes = {0};
        for (int byte; (byte = getc(file)) != EOF;) {
            text_append_char(&bytes, (char)byte);
        }
        (void)fclose(file);
        (void)LLVMFuzzerTestOneInput((const uint8_t *)text_string(&bytes), bytes.length);
        text_release(&bytes);
    }
    return 0;
}
