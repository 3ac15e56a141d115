/* file.h - books in files. One is read by its content, and written by its name. */
#ifndef OUTFLANK_BOOK_FILE_H
#define OUTFLANK_BOOK_FILE_H

#include <stdio.h>

#include "book/book.h"
#include "search/search.h"

typedef enum { BOOK_UNKNOWN, BOOK_NATIVE, BOOK_EDAX, BOOK_EGAROUCID } BookFormat;

/* Reads and checks a whole book. On failure `*out` is left alone, and the message names the place
 * and the cause. */
bool book_read(FILE *file, const BookWatch *watch, Book *out, Error *error);

/* The same, and the message starts with the path. */
bool book_load(const char *path, const BookWatch *watch, Book *out, Error *error);

/* Returns the format that a plain file starts like. */
BookFormat book_format_in(const char *path);

/* Returns the format that a file of this name should have. */
BookFormat book_format_for(const char *path);

/* Writes the file, whole or not at all. It is Edax's if the name says so, and else ours. */
bool book_save(const Book *book, const Weights *weights, const char *path, const BookWatch *watch,
               Error *error);

#endif
