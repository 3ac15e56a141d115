/* input.h - a book's file being read, and where in it a fault lies. */
#ifndef OUTFLANK_BOOK_FORMATS_INPUT_H
#define OUTFLANK_BOOK_FORMATS_INPUT_H

#include <stdio.h>

#include "book/book.h"

enum { INPUT_MAGIC_BYTES = 8 };

typedef struct {
    FILE *file; /* If NULL, the book is the `length` bytes at `bytes`. */
    const uint8_t *bytes;
    size_t length;
    uint64_t offset;        /* Of the next byte. */
    uint64_t record;        /* The position being read, from 1; 0 in the header. */
    uint64_t record_offset; /* Where that starts. */
    uint64_t stated_count;  /* Of positions, as the header has it. */
    const BookWatch *watch;
    Error *error;
} BookInput;

/* A book's file in memory. The caller of a writer frees the bytes. */
typedef struct {
    uint8_t *bytes;
    size_t length;
} BookBytes;

/* Reads the rest of a file whose first INPUT_MAGIC_BYTES have been read, into an empty book. */
typedef bool BookReader(BookInput *input, Book *book);

/* Returns false at the end of the input, and sets no error. */
bool input_try_read(BookInput *input, void *bytes, size_t count);

/* Fails if the file ends first. */
bool input_read(BookInput *input, void *bytes, size_t count);

bool input_has_more(BookInput *input);

/* Notes that the next position starts here. */
void input_begin_record(BookInput *input);

/* Sets the error to the place and `cause`, and returns false. */
bool input_fail(const BookInput *input, const char *cause);

/* Fails unless the file's version is the one that we read. */
bool input_check_version(const BookInput *input, uint64_t found, uint64_t known);

/* What the books of Edax and Egaroucid say of a position. Scores are whole discs. */
typedef struct {
    Board board;
    int32_t value;
    BookDraft draft;
    bool is_pinned; /* The value is that of a search, and the move that earns it may be missing. */
    Square leaf;    /* Legal, or SQUARE_NONE. */
    int32_t leaf_score;
    BookDraft leaf_draft;
} ForeignRecord;

bool input_add(const BookInput *input, const ForeignRecord *record, Book *book);

/* Returns the move that has this number in both formats, or SQUARE_NONE. */
Square input_move(uint8_t number);

static inline bool input_is_score(int32_t discs)
{
    return discs >= -KEY_SQUARES && discs <= KEY_SQUARES;
}

/* These read little-endian numbers of `count` bytes. A signed one has at most four. */
uint64_t input_unsigned(const uint8_t *bytes, size_t count);
int32_t input_signed(const uint8_t *bytes, size_t count);

#endif
