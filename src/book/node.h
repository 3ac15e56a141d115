/* node.h - one position of a book, as it lies in memory and in our own file.
 *
 * A move that leads to another position of the book is a link. Links are not stored: they are found
 * by playing each move, so no transposition is ever missed. The leaf is the best of the other
 * moves.
 *
 * A position's value normally comes from its moves. It is pinned instead while something deeper is
 * known than they show: a proof, or the search that scored the move to it when that was a leaf.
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

/* How well a score was searched: the depth times SELECTIVITY_COUNT, plus the Selectivity. The
 * greater of two drafts is the more reliable. */
typedef uint8_t BookDraft;

typedef struct {
    Board board; /* A key. */
    int16_t value;
    int16_t leaf_score;
    BookDraft draft;
    BookDraft leaf_draft;
    uint8_t leaf_move; /* A square of `board`, LEAF_PASS or LEAF_NONE. */
    uint8_t effort;    /* The base-2 logarithm of the leaf's nodes, and the flags below. */
} BookNode;

enum {
    NODE_PINNED = 0x40,
    NODE_OF_SHARD = 0x80, /* One shard has added it, and no other shard knows of it. */
    NODE_FLAGS = NODE_PINNED | NODE_OF_SHARD,
};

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

/* Returns the same draft, `plies` deeper. They may be negative. */
static inline BookDraft book_draft_plus(BookDraft draft, int32_t plies)
{
    return book_draft(book_draft_depth(draft) + plies, book_draft_selectivity(draft));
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
    return node->effort & ~NODE_FLAGS;
}

/* A proved value needs no flag, since it never goes out of date. */
static inline bool node_is_pinned(const BookNode *node)
{
    return (node->effort & NODE_PINNED) != 0 || book_draft_is_exact(node->draft);
}

/* Pins the value, unless it is already pinned by a search as deep. */
void node_pin(BookNode *node, Score value, BookDraft draft);

/* Returns the score to give a move, when another search found that it is no better than `ceiling`.
 * If that search was the deeper, the move stays below the ceiling, by up to two discs. */
Score book_score_under(Score score, BookDraft draft, Score ceiling, BookDraft ceiling_draft);

/* Sets a leaf that was chosen from moves that the old leaf's search had ranked lower. */
void node_set_next_leaf(BookNode *node, Square move, Score score, BookDraft draft);

#endif
