/* embed_weights.c - writes files of weights as C source, for builds that may not use the assembler.
 *
 * The bytes become rows of strings, which compile many times faster than a list of integers. The
 * result is weights_shipped_bytes() of eval/shipped.h.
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
    "static _Alignas(64) const unsigned char ROWS[][%d] = {\n";

static const char TAIL[] = "};\n"
                           "const void *weights_shipped_bytes(size_t *length)\n"
                           "{\n"
                           "    *length = %zu;\n"
                           "    return ROWS;\n"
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

typedef struct {
    FILE *out;
    unsigned char row[ROW_BYTES];
    size_t length; /* Of all the files so far. */
} Source;

static bool append_file(Source *source, const char *path)
{
    FILE *const in = fopen(path, "rb");
    if (in == NULL) {
        return false;
    }
    for (int byte; (byte = getc(in)) != EOF;) {
        source->row[source->length++ % ROW_BYTES] = (unsigned char)byte;
        if (source->length % ROW_BYTES == 0) {
            write_row(source->out, source->row, ROW_BYTES);
        }
    }
    const bool sound = !ferror(in);
    return fclose(in) == 0 && sound;
}

static bool write_source(const char *path, char *const weights[], int count)
{
    Source source = {.out = fopen(path, "w")};
    if (source.out == NULL) {
        return false;
    }
    (void)fprintf(source.out, HEAD, ROW_BYTES);
    bool sound = true;
    for (int i = 0; sound && i < count; i++) {
        sound = append_file(&source, weights[i]);
    }
    write_row(source.out, source.row, source.length % ROW_BYTES);
    (void)fprintf(source.out, TAIL, source.length);
    sound = sound && !ferror(source.out);
    return fclose(source.out) == 0 && sound;
}

int main(int argc, char *argv[])
{
    if (argc < 3) {
        (void)fputs("Usage: embed_weights SOURCE WEIGHTS...\n", stderr);
        return EXIT_FAILURE;
    }
    if (!write_source(argv[1], argv + 2, argc - 2)) {
        (void)fprintf(stderr, "embed_weights: cannot make %s: %s\n", argv[1], strerror(errno));
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
