#include "book/merge.h"

#include <assert.h>

#include "book/moves.h"

/* Past so many possible children, playing every move is quicker than comparing squares. */
enum { COMPARED_MAX = 256 };

/* A quick test that spares most of a large book when a few positions are added: a child has a disc
 * wherever its parent does, in some orientation. */
static bool may_lead_to(Board board, const BookNode children[], size_t count)
{
    if (count > COMPARED_MAX || key_moves(board) == 0) {
        return true;
    }
    for (uint32_t symmetry = 0; symmetry < SYMMETRY_COUNT && count > 0; symmetry++) {
        const Board image = key_map_board(board, symmetry);
        for (const BookNode *child = children; child < children + count; child++) {
            const Bits filled = child->board.player | child->board.opponent;
            if (((image.player | image.opponent) & ~filled) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool is_leaf_of(const BookMoves *list, Square square)
{
    for (const BookMove *move = list->moves; move < list->moves + list->count; move++) {
        if (move->square == square) {
            return move->child == NULL;
        }
    }
    return false;
}

static bool hand_down_move(const BookNode *node, const BookMoves *list, Square square, Book *newer,
                           Book *ceilings, Error *error)
{
    BookMove link;
    if (!book_link(newer, node->board, square, &link)) {
        return true;
    }
    const BookDraft draft = book_draft_plus(node->leaf_draft, square == SQUARE_PASS ? 0 : -1);
    if (is_leaf_of(list, square)) {
        node_pin(&newer->owned[link.child - newer->nodes],
                 link.skips_pass ? node->leaf_score : -node->leaf_score, draft);
        return true;
    }
    const BookNode ceiling = {.board = link.child->board,
                              .value = node->leaf_score,
                              .draft = draft,
                              .leaf_move = link.skips_pass ? LEAF_PASS : LEAF_NONE};
    return book_append(ceilings, &ceiling, error);
}

static bool hand_down_node(const Book *book, const BookNode *node, Book *newer, Book *ceilings,
                           Error *error)
{
    BookMoves list;
    book_node_moves(book, node, &list);
    bool sound = !is_leaf_of(&list, SQUARE_PASS) ||
                 hand_down_move(node, &list, SQUARE_PASS, newer, ceilings, error);
    for (Bits left = list.unlinked; sound && left != 0; left &= left - 1) {
        sound = hand_down_move(node, &list, (Square)word_lowest(left), newer, ceilings, error);
    }
    return sound;
}

/* Returns the index, from `start` on, of the first node with fewer than so many empty squares. */
static size_t first_below(const Book *book, size_t start, int32_t empties)
{
    while (start < book->count && key_empties(book->nodes[start].board) >= empties) {
        start++;
    }
    return start;
}

bool book_hand_down(const Book *book, Book *newer, Book *ceilings, const BookWatch *watch,
                    Error *error)
{
    assert(newer->owned == newer->nodes);
    size_t first = 0; /* From here to `end` are the new positions with one disc more. */
    size_t end = 0;
    for (size_t i = 0; i < book->count && newer->count > 0; i++) {
        const BookNode *const node = &book->nodes[i];
        first = first_below(newer, first, key_empties(node->board));
        end = first_below(newer, end, key_empties(node->board) - 1);
        if (node->leaf_move != LEAF_NONE &&
            may_lead_to(node->board, newer->nodes + first, end - first) &&
            !hand_down_node(book, node, newer, ceilings, error)) {
            return false;
        }
        book_report_turn(watch, BOOK_MERGING, i, book->count);
    }
    return true;
}

/* Returns whether the node's leaf will still be one when the books are joined. */
static bool has_leaf(const Book *one, const Book *other, const BookNode *node)
{
    const Square leaf = node_leaf(node);
    BookMove link;
    return leaf != SQUARE_NONE && !book_link(one, node->board, leaf, &link) &&
           !book_link(other, node->board, leaf, &link);
}

static bool is_better(const Book *one, const Book *other, const BookNode *a, const BookNode *b)
{
    const bool a_has_leaf = has_leaf(one, other, a);
    if (a_has_leaf != has_leaf(one, other, b)) {
        return a_has_leaf;
    }
    if (a->leaf_move == LEAF_NONE || b->leaf_move == LEAF_NONE) {
        return a->draft > b->draft;
    }
    return a->leaf_draft != b->leaf_draft ? a->leaf_draft > b->leaf_draft
                                          : node_effort(a) > node_effort(b);
}

static BookNode combine(const BookNode *better, const BookNode *worse)
{
    BookNode node = *better;
    /* If the other book's leaf is the deeper, it has become a link. Its search still showed that no
     * other move is better, which caps this leaf's score. */
    if (node.leaf_move != LEAF_NONE && worse->leaf_move != LEAF_NONE) {
        node.leaf_score = (int16_t)book_score_under(node.leaf_score, node.leaf_draft,
                                                    worse->leaf_score, worse->leaf_draft);
    }
    if (node_is_pinned(worse)) {
        node_pin(&node, worse->value, worse->draft);
    }
    return node;
}

bool book_merge(Book *book, Book *other, Book *ceilings, const BookWatch *watch, Error *error)
{
    if (!book_reserve(book, book->count, error) || !book_reserve(other, other->count, error) ||
        !book_hand_down(book, other, ceilings, watch, error) ||
        !book_hand_down(other, book, ceilings, watch, error)) {
        return false;
    }
    for (size_t i = 0; i < other->count; i++) {
        BookNode *const theirs = &other->owned[i];
        const BookNode *const ours = book_find(book, theirs->board);
        if (ours != NULL) {
            *theirs = is_better(book, other, theirs, ours) ? combine(theirs, ours)
                                                           : combine(ours, theirs);
        }
        book_report_turn(watch, BOOK_MERGING, i, other->count);
    }
    if (!book_insert(book, other, error)) {
        return false;
    }
    for (size_t i = 0; i < book->count; i++) {
        book->owned[i].effort &= (uint8_t)~NODE_OF_SHARD;
    }
    return true;
}
