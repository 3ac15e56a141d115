/* edax.h - reads and writes Edax's book.dat. */
#ifndef OUTFLANK_BOOK_FORMATS_EDAX_H
#define OUTFLANK_BOOK_FORMATS_EDAX_H

#include "book/formats/input.h"
#include "search/search.h"

#define EDAX_MAGIC "XADEKOOB"

/* Where the fields start, in the header and in a record. Then come the links and the leaf. */
enum {
    EDAX_HEADER_VERSION = 8,
    EDAX_HEADER_RELEASE = 9,
    EDAX_HEADER_LEVEL = 18,
    EDAX_HEADER_EMPTIES = 22,
    EDAX_HEADER_MIDGAME_ERROR = 26,
    EDAX_HEADER_ENDGAME_ERROR = 30,
    EDAX_HEADER_COUNT = 38,
    EDAX_HEADER_BYTES = 42,
};
enum {
    EDAX_PLAYER = 0,
    EDAX_OPPONENT = 8,
    EDAX_VALUE = 32,
    EDAX_LOWER = 34,
    EDAX_UPPER = 36,
    EDAX_LINK_COUNT = 38,
    EDAX_LEVEL = 39,
    EDAX_RECORD_BYTES = 40,
};

enum { EDAX_VERSION = 4, EDAX_LEVEL_MAX = 60, EDAX_NO_SCORE = -127, EDAX_MOVE_BYTES = 2 };

BookReader edax_read;

/* Writes the file, whole or not at all. Edax needs a leaf wherever a move is not a link, so a brief
 * search with `weights` supplies those that are missing. */
bool edax_save(const Book *book, const Weights *weights, const char *path, const BookWatch *watch,
               Error *error);

#endif
