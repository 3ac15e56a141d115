#include "book/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/parse.h"
#include "book/formats/edax.h"
#include "book/formats/egaroucid.h"
#include "book/formats/native.h"
#include "platform/contents.h"
#include "platform/file.h"

static const struct {
    const char *magic;
    BookReader *read;
} FORMATS[] = {
    [BOOK_NATIVE] = {NATIVE_MAGIC, native_read},
    [BOOK_EDAX] = {EDAX_MAGIC, edax_read},
    [BOOK_EGAROUCID] = {EGAROUCID_MAGIC, egaroucid_read},
};

Book book_shipped(void)
{
    size_t length = 0;
    const void *const bytes = book_shipped_bytes(&length);
    return native_view(bytes, length);
}

static BookFormat read_magic(BookInput *input)
{
    char magic[INPUT_MAGIC_BYTES];
    if (input_try_read(input, magic, sizeof magic)) {
        for (BookFormat format = BOOK_NATIVE; format <= BOOK_EGAROUCID; format++) {
            if (memcmp(magic, FORMATS[format].magic, sizeof magic) == 0) {
                return format;
            }
        }
    }
    return BOOK_UNKNOWN;
}

static bool read_input(BookInput input, Book *out)
{
    const BookFormat format = read_magic(&input);
    if (format == BOOK_UNKNOWN) {
        return input.file != NULL && ferror(input.file)
                   ? FAIL_AS(input.error, ERROR_SYSTEM, "%s", strerror(errno))
                   : FAIL(input.error,
                          "it does not start as a book of Outflank, Edax or Egaroucid does");
    }
    Book book = {0};
    if (!FORMATS[format].read(&input, &book)) {
        book_release(&book);
        return false;
    }
    *out = book;
    return true;
}

bool book_read(const void *bytes, size_t length, Book *out, Error *error)
{
    return read_input((BookInput){.bytes = bytes, .length = length, .error = error}, out);
}

bool book_load(const char *path, const BookWatch *watch, Book *out, Error *error)
{
    FILE *const file = fopen(path, "rb");
    const bool read =
        file != NULL ? read_input((BookInput){.file = file, .watch = watch, .error = error}, out)
                     : FAIL_AS(error, ERROR_SYSTEM, "%s", strerror(errno));
    if (file != NULL) {
        (void)fclose(file);
    }
    return read || FAIL_IN(error, "cannot load book: %.200s", path);
}

BookFormat book_format_for(const char *path)
{
    const char *const dot = strrchr(path, '.');
    return dot == NULL                      ? BOOK_NATIVE
           : parse_same_word(dot, ".dat")   ? BOOK_EDAX
           : parse_same_word(dot, ".egbk3") ? BOOK_EGAROUCID
                                            : BOOK_NATIVE;
}

bool book_save(const Book *book, const Weights *weights, OutputFile *output, const BookWatch *watch,
               Error *error)
{
    const char *const path = output_path(output);
    const BookFormat format = book_format_for(path);
    Contents old = {NULL, 0};
    if (file_has_content(path) && !output_has_news(output) && !contents_map(path, &old, error)) {
        return FAIL_IN(error, "cannot read %.200s", path);
    }
    /* A change of format loses something, so then the guard must keep the old file. */
    if (read_magic(&(BookInput){.bytes = old.bytes, .length = old.length}) != format) {
        output_forget(output);
        contents_release(&old);
    }
    BookBytes file = {NULL, 0};
    const bool written = format == BOOK_EDAX ? edax_write(book, (BookBytes){old.bytes, old.length},
                                                          weights, watch, &file, error)
                                             : native_write(book, &file, error);
    contents_release(&old);
    const bool saved = written && output_replace(output, file.bytes, file.length, error);
    free(file.bytes);
    return saved;
}
