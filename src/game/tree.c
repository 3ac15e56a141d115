#include "game/tree.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 128 };

void tree_clear(Tree *tree)
{
    for (int32_t i = 0; i < tree->count; i++) {
        if (tree->moves[i].comment.bytes != NULL) {
            text_release(&tree->moves[i].comment);
        }
    }
    tree->count = 0;
    tree->root = (TreeNode){0};
}

void tree_release(Tree *tree)
{
    tree_clear(tree);
    free(tree->moves);
    *tree = (Tree){0};
}

bool tree_reserve(Tree *tree, int32_t count, Error *error)
{
    if (count > TREE_MOVES_MAX - tree->count) {
        return FAIL(error, "the game has over %d moves, with its variations", TREE_MOVES_MAX);
    }
    if (tree->count + count > tree->capacity) {
        const int32_t capacity =
            int_max(tree->count + count, int_max(2 * tree->capacity, FIRST_CAPACITY));
        TreeNode *const moves = realloc(tree->moves, (size_t)capacity * sizeof *moves);
        if (moves == NULL) {
            return FAIL_MEMORY(error);
        }
        tree->moves = moves;
        tree->capacity = capacity;
    }
    return true;
}

bool tree_copy(Tree *to, const Tree *from, Error *error)
{
    Tree copy = {.root = from->root};
    bool whole = tree_reserve(&copy, from->count, error);
    for (; whole && copy.count < from->count; copy.count++) {
        const TreeNode *const node = &from->moves[copy.count];
        TreeNode *const twin = &copy.moves[copy.count];
        *twin = *node;
        twin->comment = (Text){0};
        if (node->comment.length > 0) {
            text_append(&twin->comment, text_string(&node->comment));
            whole = !twin->comment.failed || FAIL_MEMORY(error);
        }
    }
    tree_release(whole ? to : &copy);
    if (whole) {
        *to = copy;
    }
    return whole;
}

NodeId tree_add(Tree *tree, NodeId parent, Colour colour, Square square)
{
    assert(tree_has(tree, parent) && tree->count < tree->capacity);
    const NodeId id = ++tree->count;
    *tree_edit(tree, id) = (TreeNode){.parent = parent,
                                      .square = square,
                                      .colour = colour,
                                      .used_s = SECONDS_UNKNOWN,
                                      .left_s = SECONDS_UNKNOWN,
                                      .file_used_s = SECONDS_UNKNOWN,
                                      .file_left_s = SECONDS_UNKNOWN};
    TreeNode *const above = tree_edit(tree, parent);
    if (above->first_child == NODE_NONE) {
        above->first_child = id;
    } else {
        tree_edit(tree, above->last_child)->next_sibling = id;
    }
    above->last_child = id;
    return id;
}

NodeId tree_find(const Tree *tree, NodeId parent, Square square)
{
    NodeId id = tree_child(tree, parent);
    while (id != NODE_NONE && tree_node(tree, id)->square != square) {
        id = tree_node(tree, id)->next_sibling;
    }
    return id;
}

/* Takes `id` out of its parent's list of children. */
static void unlink_node(Tree *tree, NodeId id)
{
    TreeNode *const node = tree_edit(tree, id);
    TreeNode *const above = tree_edit(tree, node->parent);
    NodeId before = NODE_NONE;
    NodeId *link = &above->first_child;
    while (*link != id) {
        assert(*link != NODE_NONE);
        before = *link;
        link = &tree_edit(tree, before)->next_sibling;
    }
    *link = node->next_sibling;
    if (above->last_child == id) {
        above->last_child = before;
    }
}

void tree_remove(Tree *tree, NodeId id)
{
    assert(id != TREE_ROOT && tree_has(tree, id));
    unlink_node(tree, id);
    for (NodeId below = id; below != NODE_NONE; below = tree_next(tree, id, below)) {
        tree_edit(tree, below)->removed = true;
        text_release(&tree_edit(tree, below)->comment);
    }
    while (tree_node(tree, tree->count)->removed) {
        tree->count--;
    }
}

void tree_promote(Tree *tree, NodeId id)
{
    assert(tree_has(tree, id));
    for (; id != TREE_ROOT; id = tree_node(tree, id)->parent) {
        TreeNode *const above = tree_edit(tree, tree_node(tree, id)->parent);
        if (above->first_child != id) {
            unlink_node(tree, id);
            tree_edit(tree, id)->next_sibling = above->first_child;
            above->first_child = id;
        }
    }
}

NodeId tree_main_node(const Tree *tree, int32_t plies)
{
    NodeId id = TREE_ROOT;
    for (; plies > 0 && tree_child(tree, id) != NODE_NONE; plies--) {
        id = tree_child(tree, id);
    }
    return id;
}

NodeId tree_next(const Tree *tree, NodeId top, NodeId id)
{
    if (tree_child(tree, id) != NODE_NONE) {
        return tree_child(tree, id);
    }
    while (id != top && tree_node(tree, id)->next_sibling == NODE_NONE) {
        id = tree_node(tree, id)->parent;
    }
    return id == top ? NODE_NONE : tree_node(tree, id)->next_sibling;
}
