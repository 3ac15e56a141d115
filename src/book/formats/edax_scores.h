/* edax_scores.h - scores a book as Edax does: in whole discs, by plain negamax from the leaves.
 *
 * Any other values would be replaced by Edax's next `book negamax`.
 */
#ifndef OUTFLANK_BOOK_FORMATS_EDAX_SCORES_H
#define OUTFLANK_BOOK_FORMATS_EDAX_SCORES_H

#include "book/formats/edax.h"
#include "book/moves.h"

/* What is written for one position. */
typedef struct {
    size_t offset; /* Of its record in the old file, or 0 for none; once written, in the new one. */
    int8_t value;
    int8_t leaf_score;
    uint8_t leaf_move;
    bool has_leaf : 1; /* Those two have been chosen. */
    /* The leaf is there only because Edax needs one, and must not be played. */
    bool is_filler : 1;
    bool is_changed : 1; /* The record differs from the old one. */
    int8_t target;       /* The value that a pin, here or above, asks for. */
    BookDraft target_draft;
} EdaxRow;

typedef struct {
    const Book *book; /* It has the start, and the position before each pass. */
    EdaxRow *rows;    /* One for each node. */
    BookBytes old;
    Searcher *searcher;
    bool out_of_memory;
} EdaxScores;

/* Edax has no pinned values, so this changes the shallow leaves below each until negamax gives it.
 */
void edax_honour_pins(EdaxScores *scores);

/* Lists a node's moves, and fills in its leaf and value. Its children must have been scored. */
void edax_score_node(EdaxScores *scores, size_t index, BookMoves *list);

static inline EdaxRow *edax_row_after(const EdaxScores *scores, const BookMove *link)
{
    return &scores->rows[link->child - scores->book->nodes];
}

/* Returns the score and the move of a record's leaf. */
static inline const uint8_t *edax_leaf_of(const uint8_t *record)
{
    return record + EDAX_RECORD_BYTES + (size_t)record[EDAX_LINK_COUNT] * EDAX_MOVE_BYTES;
}

#endif
