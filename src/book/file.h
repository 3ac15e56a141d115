/* file.h - books in files. The content tells the format to read, and the name the one to write. */
#ifndef OUTFLANK_BOOK_FILE_H
#define OUTFLANK_BOOK_FILE_H

#include "book/book.h"
#include "platform/output.h"
#include "search/search.h"

typedef enum { BOOK_UNKNOWN, BOOK_NATIVE, BOOK_EDAX, BOOK_EGAROUCID } BookFormat;

/* Returns data/book.bin, which is linked in. It is used in place, so this costs nothing. */
Book book_shipped(void);

/* Returns that file. The build makes this function; see cmake/Embedding.cmake. */
const void *book_shipped_bytes(size_t *length);

/* Reads and checks a whole book. On failure `*out` is left alone, and the message names the place
 * and the cause. */
bool book_read(const void *bytes, size_t length, Book *out, Error *error);

/* The same for a file, and the message starts with the path. */
bool book_load(const char *path, const BookWatch *watch, Book *out, Error *error);

/* Returns the format that a file of this name should have. */
BookFormat book_format_for(const char *path);

/* Replaces the file: for Edax if its name says so, and else in our own format. The old file is kept
 * as a copy, unless `output` has taken it in and it is in the same format. */
bool book_save(const Book *book, const Weights *weights, OutputFile *output, const BookWatch *watch,
               Error *error);

#endif
