/* ordering.h - which child of a node to search first. Compiled for each variant. */
#ifndef OUTFLANK_SEARCH_ORDERING_H
#define OUTFLANK_SEARCH_ORDERING_H

#include "search/context.h"

/* Puts the child of `move` first, and returns whether there is one. */
static inline bool ordering_promote(Node *node, Square move)
{
    for (int32_t i = 0; move != SQUARE_NONE && i < node->child_count; i++) {
        if (node->children[i].move == move) {
            const Child child = node->children[i];
            node->children[i] = node->children[0];
            node->children[0] = child;
            return true;
        }
    }
    return false;
}

/* Near the leaves, evaluates the children from `first` on in the order of their history, until one
 * looks good enough for a cutoff. Puts that one at `first`, and returns whether there is one. */
#define ordering_guess VARIANT_NAME(ordering_guess)
bool ordering_guess(Context *context, Node *node, int32_t first);

/* Sorts the children from `first` on, and leaves them any estimates that it makes. */
#define ordering_sort VARIANT_NAME(ordering_sort)
void ordering_sort(Context *context, Node *node, int32_t first);

#endif
