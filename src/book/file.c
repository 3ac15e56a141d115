#include "book/file.h"

#include <errno.h>
#include <string.h>

#include "base/parse.h"
#include "book/formats/edax.h"
#include "book/formats/egaroucid.h"
#include "book/formats/native.h"

static const struct {
    const char *magic;
    BookReader *read;
} FORMATS[] = {
    [BOOK_NATIVE] = {NATIVE_MAGIC, native_read},
    [BOOK_EDAX] = {EDAX_MAGIC, edax_read},
    [BOOK_EGAROUCID] = {EGAROUCID_MAGIC, egaroucid_read},
};

static BookFormat read_magic(FILE *file)
{
    char magic[INPUT_MAGIC_BYTES];
    if (fread(magic, 1, sizeof magic, file) == sizeof magic) {
        for (BookFormat format = BOOK_NATIVE; format <= BOOK_EGAROUCID; format++) {
            if (memcmp(magic, FORMATS[format].magic, sizeof magic) == 0) {
                return format;
            }
        }
    }
    return BOOK_UNKNOWN;
}

bool book_read(FILE *file, const BookWatch *watch, Book *out, Error *error)
{
    const BookFormat format = read_magic(file);
    if (format == BOOK_UNKNOWN) {
        return ferror(file)
                   ? FAIL_AS(error, ERROR_SYSTEM, "%s", strerror(errno))
                   : FAIL(error, "it does not start as a book of Outflank, Edax or Egaroucid does");
    }
    BookInput input = {.file = file, .offset = INPUT_MAGIC_BYTES, .watch = watch, .error = error};
    Book book = {0};
    if (!FORMATS[format].read(&input, &book)) {
        book_release(&book);
        return false;
    }
    *out = book;
    return true;
}

bool book_load(const char *path, const BookWatch *watch, Book *out, Error *error)
{
    FILE *const file = fopen(path, "rb");
    const bool read = file != NULL ? book_read(file, watch, out, error)
                                   : FAIL_AS(error, ERROR_SYSTEM, "%s", strerror(errno));
    if (file != NULL) {
        (void)fclose(file);
    }
    return read || FAIL_IN(error, "cannot load book: %.200s", path);
}

BookFormat book_format_in(const char *path)
{
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        return BOOK_UNKNOWN;
    }
    const BookFormat format = read_magic(file);
    (void)fclose(file);
    return format;
}

BookFormat book_format_for(const char *path)
{
    const char *const dot = strrchr(path, '.');
    return dot == NULL                      ? BOOK_NATIVE
           : parse_same_word(dot, ".dat")   ? BOOK_EDAX
           : parse_same_word(dot, ".egbk3") ? BOOK_EGAROUCID
                                            : BOOK_NATIVE;
}

bool book_save(const Book *book, const Weights *weights, const char *path, const BookWatch *watch,
               Error *error)
{
    return book_format_for(path) == BOOK_EDAX ? edax_save(book, weights, path, watch, error)
                                              : native_save(book, path, error);
}
