/* native.h - our own file: a header, the nodes as they lie in memory, and checksums.
 *
 * docs/openings.md gives the layout.
 */
#ifndef OUTFLANK_BOOK_FORMATS_NATIVE_H
#define OUTFLANK_BOOK_FORMATS_NATIVE_H

#include "book/formats/input.h"

#define NATIVE_MAGIC "Outflank book"

BookReader native_read;

/* Returns the book that trusted, aligned `bytes` hold, in place; an empty one if they hold none. */
Book native_view(const void *bytes, size_t length);

bool native_write(const Book *book, BookBytes *out, Error *error);

#endif
