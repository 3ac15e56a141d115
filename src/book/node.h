/* node.h - one position of a book, as it lies in memory and in our own file.
 *
 * A move that leads to another position of the book is a link. Links are not stored: they are found
 * by playing each move, so no transposition is ever missed. The leaf is the best of the other
 * moves.
 */
#ifndef OUTFLANK_BOOK_NODE_H
#define OUTFLANK_BOOK_NODE_H

#include "board/score.h"
#include "book/key.h"
#include "search/draft.h"

enum {
    BOOK_SCORE_MAX = KEY_SQUARES * SCORE_DISC,
    LEAF_PASS = KEY_SQUARES, /* Edax and Egaroucid number these two alike. */
    LEAF_NONE,
};

/* The depth times SELECTIVITY_COUNT, plus the selectivity. So of two, the greater is the better
 * founded. */
typedef uint8_t BookDraft;

typedef struct {
    Board board; /* A key. */
    int16_t value;
    int16_t leaf_score;
    BookDraft draft;
    BookDraft leaf_draft;
    uint8_t leaf_move; /* A square of `board`, LEAF_PASS or LEAF_NONE. */
    uint8_t effort;    /* The leaf's search had 2 to this power of nodes; and NODE_OF_SHARD. */
} BookNode;

/* Marks what one shard has added, which no other shard knows of. */
enum { NODE_OF_SHARD = 0x80 };

static inline BookDraft book_draft(int32_t depth, Selectivity selectivity)
{
    return (BookDraft)(int_clamp(depth, 0, UINT8_MAX / SELECTIVITY_COUNT) * SELECTIVITY_COUNT +
                       (int)selectivity);
}

static inline int32_t book_draft_depth(BookDraft draft)
{
    return draft / SELECTIVITY_COUNT;
}

static inline Selectivity book_draft_selectivity(BookDraft draft)
{
    return (Selectivity)(draft % SELECTIVITY_COUNT);
}

static inline bool book_draft_is_exact(BookDraft draft)
{
    return book_draft_selectivity(draft) == SELECTIVITY_NONE;
}

int32_t book_certainty_percent(Selectivity selectivity);

/* Returns the node of the key `board`, with no leaf. It has a value only if the game is over. */
BookNode node_create(Board board);

/* Returns the leaf's square, SQUARE_PASS or SQUARE_NONE. */
Square node_leaf(const BookNode *node);

/* `move` is any of those three. */
void node_set_leaf(BookNode *node, Square move, Score score, BookDraft draft);

static inline int32_t node_effort(const BookNode *node)
{
    return node->effort & ~NODE_OF_SHARD;
}

#endif
