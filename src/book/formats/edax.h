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
    EDAX_WINS = 16, /* Counts of the lines below. The first three count only solved ones. */
    EDAX_DRAWS = 20,
    EDAX_LOSSES = 24,
    EDAX_LINES = 28,
    EDAX_VALUE = 32,
    EDAX_LOWER = 34,
    EDAX_UPPER = 36,
    EDAX_LINK_COUNT = 38,
    EDAX_LEVEL = 39,
    EDAX_RECORD_BYTES = 40,
};

enum { EDAX_VERSION = 4, EDAX_LEVEL_MAX = 60, EDAX_NO_SCORE = -127, EDAX_MOVE_BYTES = 2 };

BookReader edax_read;

/* Returns what Edax's search at `level` amounts to, with so many empty squares. */
BookDraft edax_draft_of_level(int32_t level, int32_t empties);

/* Returns whether a record's leaf is a filler, which is not to be played. Egaroucid's exports give
 * all their records the bounds -64 and 64, which Edax never does, and we mark a filler likewise. */
bool edax_has_filler(const uint8_t *record);

static inline Board edax_board(const uint8_t *record)
{
    return (Board){input_unsigned(record + EDAX_PLAYER, 8),
                   input_unsigned(record + EDAX_OPPONENT, 8)};
}

/* `old` is the file that `book` updates, and has taken in; or empty. Its header is kept, and so is
 * each record that the update does not affect. Edax needs a leaf wherever a move is not a link, so
 * a brief search with `weights` supplies those that are missing. */
bool edax_write(const Book *book, BookBytes old, const Weights *weights, const BookWatch *watch,
                BookBytes *out, Error *error);

#endif
