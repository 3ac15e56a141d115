/* context.h - a worker's memory, and the node that it is searching. Compiled for each variant. */
#ifndef OUTFLANK_SEARCH_CONTEXT_H
#define OUTFLANK_SEARCH_CONTEXT_H

#include "board/variant.h"
#include "endgame.h"
#include "search/core.h"
#include "search/entries.h"
#include "search/estimates.h"
#include "search/tuning.h"

typedef struct {
    Board board;
    Score estimate; /* Its static score, if ordering needed it. */
    int32_t cost;   /* The cheapest is searched first. */
    Square move;
} Child;

typedef struct {
    int32_t length;
    Square moves[BOARD_SQUARES];
} Line;

/* A node whose children are being searched. */
typedef struct {
    Board board;
    Draft draft;
    Score estimate;
    bool failed_before; /* In the midgame: a recent iteration failed low here, near this bound. */
    Child *children;
    int32_t child_count;
    Score beta;
    /* While the node is split, these change only under the split's lock. */
    Score alpha;
    Score best;
    Square best_move;
    Line *line; /* NULL at a null window. */
} Node;

/* Returns whether the node is estimated to lie more than `gap` below its bound. */
static inline bool node_trails(const Node *node, Score gap)
{
    return node->estimate != ESTIMATE_NONE && node->estimate < node->alpha - gap;
}

typedef struct {
    Endgame endgame; /* Holds the count of nodes, which the last empties raise most often. */
    uint64_t nodes_reported;
    Worker *worker;
    Table table;
    Geometry geometry;
    const GameTuning *tuning;
    bool proving; /* See Core. */
    Estimates estimates;
    int32_t history[2][BOARD_SQUARES]; /* See history.h. */
    /* A worker is inside at most one expanded node for each number of empties, and such a node has
     * no more children than that. So nothing is allocated, and the stack stays small. */
    Line lines[BOARD_SQUARES + 1];
    Child children[BOARD_SQUARES * (BOARD_SQUARES + 1) / 2];
} Context;

static inline Child *context_children(Context *context, int32_t empties)
{
    return &context->children[empties * (empties - 1) / 2];
}

/* Returns the static score, from one view alone when it lies well outside the window. */
static inline Score context_evaluate(Context *context, Board board, int32_t empties, Score alpha,
                                     Score beta)
{
    return estimates_get(&context->estimates, board, empties, alpha - SECOND_VIEW_MARGIN,
                         beta + SECOND_VIEW_MARGIN)
        .score;
}

/* Scores one view of each of `count` boards with so many `empties`. Each counts as a node. */
static inline void context_one_view_all(Context *context, const Board *boards, int32_t count,
                                        int32_t empties, StaticScore *out)
{
    context->endgame.nodes += (uint64_t)count;
    estimates_one_view_all(&context->estimates, boards, count, empties, out);
}

/* Requires a mover who is blocked. */
static inline bool context_goes_on_after_pass(const Context *context, Board board)
{
    return geometry_allows_passes(&context->geometry) &&
           bits_any(board_moves(&context->geometry, board_passed(board)));
}

/* Returns the score of a win by the whole board. No estimate or selective cut reaches it or its
 * negative, so a search that returns either as a bound has proved it. */
static inline Score context_best_possible(const Context *context)
{
    return geometry_squares(&context->geometry) * SCORE_DISC;
}

static inline void context_report(Context *context)
{
    pool_report(context->worker->pool, context->endgame.nodes - context->nodes_reported);
    context->nodes_reported = context->endgame.nodes;
}

#endif
