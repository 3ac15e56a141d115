/* shipped.h - the book that is linked into the program. */
#ifndef OUTFLANK_BOOK_SHIPPED_H
#define OUTFLANK_BOOK_SHIPPED_H

#include "book/book.h"

/* Returns data/book.bin, in place. Reads only its header, so it costs nothing. */
Book book_shipped(void);

/* Returns that file. The build makes this function; see cmake/Embedding.cmake. */
const void *book_shipped_bytes(size_t *length);

#endif
