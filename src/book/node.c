#include "book/node.h"

#include <assert.h>

static_assert(sizeof(BookNode) == 24, "the file's record has no padding");

int32_t book_certainty_percent(Selectivity selectivity)
{
    static const int32_t PERCENT[SELECTIVITY_COUNT] = {73, 94, 99, 100};
    return PERCENT[selectivity];
}

BookNode node_create(Board board)
{
    assert((board.player & board.opponent) == 0);
    BookNode node = {.board = board, .leaf_move = LEAF_NONE};
    if (key_is_over(board)) {
        const Rules rules = key_rules();
        const int32_t margin =
            rules_margin(&rules, word_count(board.player), word_count(board.opponent));
        node.value = (int16_t)(margin * SCORE_DISC);
        node.draft = book_draft(key_empties(board), SELECTIVITY_NONE);
    }
    return node;
}

Square node_leaf(const BookNode *node)
{
    return node->leaf_move < LEAF_PASS    ? node->leaf_move
           : node->leaf_move == LEAF_PASS ? SQUARE_PASS
                                          : SQUARE_NONE;
}

void node_set_leaf(BookNode *node, Square move, Score score, BookDraft draft)
{
    node->leaf_move = (uint8_t)(move < KEY_SQUARES    ? move
                                : move == SQUARE_PASS ? LEAF_PASS
                                                      : LEAF_NONE);
    node->leaf_score = (int16_t)int_clamp(score, -BOOK_SCORE_MAX, BOOK_SCORE_MAX);
    node->leaf_draft = draft;
}

void node_pin(BookNode *node, Score value, BookDraft draft)
{
    assert(value >= -BOOK_SCORE_MAX && value <= BOOK_SCORE_MAX);
    if (!book_draft_is_exact(node->draft) && (!node_is_pinned(node) || draft > node->draft)) {
        node->value = (int16_t)value;
        node->draft = draft;
        node->effort |= NODE_PINNED;
    }
}

Score book_score_under(Score score, BookDraft draft, Score ceiling, BookDraft ceiling_draft)
{
    if (score < ceiling || draft >= ceiling_draft || book_draft_is_exact(draft)) {
        return score;
    }
    /* An eighth of a disc for each ply, so that two similar searches disturb each other little. */
    return int_max(ceiling - int_min(ceiling_draft - draft, 2 * SCORE_DISC), -BOOK_SCORE_MAX);
}

void node_set_next_leaf(BookNode *node, Square move, Score score, BookDraft draft)
{
    const bool had_leaf = node->leaf_move != LEAF_NONE;
    node_set_leaf(node, move,
                  had_leaf ? book_score_under(score, draft, node->leaf_score, node->leaf_draft)
                           : score,
                  draft);
}
