/* tree.h - moves and their variations. It knows no rules; game.h sees that the moves are legal.
 *
 * Node 0 is the start. The others are numbered as they are added, and keep their numbers, so a
 * child's number is above its parent's. A node's first child is the main line.
 */
#ifndef OUTFLANK_GAME_TREE_H
#define OUTFLANK_GAME_TREE_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "base/text.h"
#include "board/position.h"

typedef int32_t NodeId;

enum {
    TREE_MOVES_MAX = 250000,
    TREE_ROOT = 0,
    NODE_NONE = 0, /* As a child or a sibling, which the root never is. */
    SECONDS_UNKNOWN = -1,
};

/* An annotator's verdict on a move. The values are those of PGN's glyphs, $1 to $6. */
typedef enum {
    MARK_NONE,
    MARK_GOOD,
    MARK_MISTAKE,
    MARK_BRILLIANT,
    MARK_BLUNDER,
    MARK_INTERESTING,
    MARK_DUBIOUS,
    MARK_COUNT,
} Mark;

typedef struct {
    NodeId parent;
    NodeId first_child;
    NodeId last_child;
    NodeId next_sibling;
    bool removed;

    Square square; /* May be SQUARE_PASS. */
    Colour colour;
    Mark mark;
    bool scored;
    double score;  /* If `scored`: the final margin in discs that the mover can expect. */
    double used_s; /* Time spent on this move, or SECONDS_UNKNOWN. */
    double left_s; /* The mover's clock after it, or SECONDS_UNKNOWN. */
    Text comment;

    /* A file's times, while another time control has displaced them; see timing.h. */
    double file_used_s;
    double file_left_s;
} TreeNode;

/* A zeroed Tree has only its root, of which only the links are used. */
typedef struct {
    TreeNode root;
    TreeNode *moves; /* Nodes 1 to `count`, with any that were removed from among them. */
    int32_t count;
    int32_t capacity;
} Tree;

/* The pointers last until the next node is added. */
static inline const TreeNode *tree_node(const Tree *tree, NodeId id)
{
    assert(id >= TREE_ROOT && id <= tree->count);
    return id == TREE_ROOT ? &tree->root : &tree->moves[id - 1];
}

static inline TreeNode *tree_edit(Tree *tree, NodeId id)
{
    assert(id >= TREE_ROOT && id <= tree->count);
    return id == TREE_ROOT ? &tree->root : &tree->moves[id - 1];
}

static inline bool tree_has(const Tree *tree, NodeId id)
{
    return id >= TREE_ROOT && id <= tree->count && !tree_node(tree, id)->removed;
}

/* Returns the move after `id` on its main line, or NODE_NONE. */
static inline NodeId tree_child(const Tree *tree, NodeId id)
{
    return tree_node(tree, id)->first_child;
}

/* Removes every move, and keeps the memory. */
void tree_clear(Tree *tree);
void tree_release(Tree *tree);

/* Makes `to` the same tree, or leaves it alone if memory is short. */
bool tree_copy(Tree *to, const Tree *from, Error *error);

/* Makes room for `count` more nodes. Fails past TREE_MOVES_MAX, or if memory is short. */
bool tree_reserve(Tree *tree, int32_t count, Error *error);

/* Adds a last child to `parent`, even if another has that move. Requires room. */
NodeId tree_add(Tree *tree, NodeId parent, Colour colour, Square square);

/* Returns the first child of `parent` that has this move, or NODE_NONE. */
NodeId tree_find(const Tree *tree, NodeId parent, Square square);

/* Removes a move and all below it. The numbers above the highest that is left become free. */
void tree_remove(Tree *tree, NodeId id);

/* Makes the way from the root to `id` the main line. */
void tree_promote(Tree *tree, NodeId id);

/* Returns the node `plies` down the main line, or its last node if it is shorter. */
NodeId tree_main_node(const Tree *tree, int32_t plies);

static inline NodeId tree_main_end(const Tree *tree)
{
    return tree_main_node(tree, INT32_MAX);
}

/* Steps through all that is below `top`, each node before its children and they before its next
 * sibling. Start with `id` at `top`. Returns NODE_NONE after the last. */
NodeId tree_next(const Tree *tree, NodeId top, NodeId id);

#endif
