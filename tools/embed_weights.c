/* embed_weights.c - writes a weights file as C source, for builds that may not use the assembler.
 *
 * The bytes become rows of strings, which compile many times faster than a list of integers. The
 * result implements eval/shipped.h.
 */
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A compiler need not take a string of more than 4095 characters, nor a longer line. */
enum { ROW_BYTES = 1000 };

static const char HEAD[] =
    "/* Made by embed_weights. Each string fills its row, leaving no room for a NUL. */\n"
    "#include \"eval/shipped.h\"\n"
    "#include \"eval/weights.h\"\n"
    "static const union {\n"
    "    unsigned char rows[sizeof(Weights) / %d + 1][%d];\n"
    "    Weights weights;\n"
    "} EMBEDDED = {{\n";

static const char TAIL[] = "}};\n"
                           "const Weights *weights_shipped(void)\n"
                           "{\n"
                           "    return &EMBEDDED.weights;\n"
                           "}\n";

/* Always three octal digits, so that no escape runs into the next byte. */
static void write_row(FILE *out, const unsigned char *bytes, size_t count)
{
    char row[4 * ROW_BYTES];
    for (size_t i = 0; i < count; i++) {
        row[4 * i] = '\\';
        row[4 * i + 1] = (char)('0' + (bytes[i] >> 6));
        row[4 * i + 2] = (char)('0' + (bytes[i] >> 3 & 7));
        row[4 * i + 3] = (char)('0' + (bytes[i] & 7));
    }
    (void)fprintf(out, "\"%.*s\",\n", (int)(4 * count), row);
}

static bool write_source(FILE *in, const char *path)
{
    FILE *const out = fopen(path, "w");
    if (out == NULL) {
        return false;
    }
    (void)fprintf(out, HEAD, ROW_BYTES, ROW_BYTES);
    unsigned char bytes[ROW_BYTES];
    for (size_t count = 0; (count = fread(bytes, 1, sizeof bytes, in)) > 0;) {
        write_row(out, bytes, count);
    }
    (void)fputs(TAIL, out);
    const bool sound = !ferror(in) && !ferror(out);
    return fclose(out) == 0 && sound;
}

int main(int argc, char *argv[])
{
    if (argc != 3) {
        (void)fputs("Usage: embed_weights WEIGHTS SOURCE\n", stderr);
        return EXIT_FAILURE;
    }
    FILE *const in = fopen(argv[1], "rb");
    const bool written = in != NULL && write_source(in, argv[2]);
    if (!written) {
        (void)fprintf(stderr, "embed_weights: cannot turn %s into %s: %s\n", argv[1], argv[2],
                      strerror(errno));
    }
    if (in != NULL) {
        (void)fclose(in);
    }
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
