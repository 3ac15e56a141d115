#include "book/merge.h"

#include "book/moves.h"

/* A leaf that either book has since expanded says nothing of the moves that are left. */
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
    if (!a_has_leaf) {
        return a->draft > b->draft;
    }
    return a->leaf_draft != b->leaf_draft ? a->leaf_draft > b->leaf_draft
                                          : node_effort(a) > node_effort(b);
}

bool book_merge(Book *book, Book *other, const BookWatch *watch, Error *error)
{
    if (!book_reserve(other, other->count, error)) {
        return false;
    }
    for (size_t i = 0; i < other->count; i++) {
        BookNode *const theirs = &other->owned[i];
        const BookNode *const ours = book_find(book, theirs->board);
        if (ours != NULL && !is_better(book, other, theirs, ours)) {
            *theirs = *ours;
        }
        book_report_turn(watch, BOOK_MERGING, i, other->count);
    }
    if (!book_insert(book, other, error)) {
        return false;
    }
    for (size_t i = 0; i < book->count; i++) {
        book->owned[i].effort = (uint8_t)node_effort(&book->nodes[i]);
    }
    return true;
}
