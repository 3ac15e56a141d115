/* sketch.h - a guess at the proof that one side, the leader, ends with enough discs.
 *
 * A proof answers every move of the other side, the trailer. In a rout the answer that a simple
 * rule picks is nearly always good enough, so the whole tree can be drawn without waiting for any
 * result: two plies at a sweep, with a board in each lane of a vector and hardly a branch. Lines
 * that end with too few discs are counted as unproved, and rout.c then searches those depth first.
 * Sketching does not pay in close endings, and nor does mending a sketch breadth first.
 */
#ifndef OUTFLANK_SEARCH_STANDARD_SKETCH_H
#define OUTFLANK_SEARCH_STANDARD_SKETCH_H

#include <stdalign.h>

#include "board/variant.h"
#include "search/bitboard/endgame_cache.h"

enum {
    SKETCH_CAPACITY = 4096,
    SKETCH_FULL =
        SKETCH_CAPACITY - 32, /* Leaves room for one node's children, and a vector more. */
    SKETCH_NONE = 0,          /* Not a node: its board is empty and it counts as proved. */
    SKETCH_ROOT = 1,
    SKETCH_SEEN_BITS = 11,
};

/* Each board starts as its parent's, with the square of the trailer's move; 64 is no move. */
typedef struct {
    alignas(CACHE_LINE_BYTES) Bits trailer[SKETCH_CAPACITY];
    Bits leader[SKETCH_CAPACITY];
    Bits moves[SKETCH_CAPACITY]; /* That square, and once it has been answered, the trailer's moves.
                                  */
    uint16_t parent[SKETCH_CAPACITY];
    size_t count;
} SketchBoards;

typedef struct {
    SketchBoards nodes;  /* The trailer is to move. */
    SketchBoards leaves; /* Two empties will be left, which are solved. */
    /* A node has a child for each move in the order of their squares, or one for a pass.
     * SKETCH_NONE if it was not drawn any further. */
    uint16_t first_child[SKETCH_CAPACITY];
    uint16_t unproved[SKETCH_CAPACITY]; /* Lines beneath it where the leader falls short. */
    uint16_t twin[SKETCH_CAPACITY]; /* An earlier node with this board, whose children it shares. */
    uint16_t seen[1 << SKETCH_SEEN_BITS]; /* The latest node with each hash. */
    size_t large_count;                   /* Nodes before this are worth a place in the cache. */
    int32_t ceiling;                      /* The even margin that the trailer must not pass. */
} Sketch;

static inline Board sketch_board(const Sketch *sketch, size_t node)
{
    return (Board){sketch->nodes.trailer[node], sketch->nodes.leader[node]};
}

/* Draws the tree under `board`, which has at least three empties. If the leader is to move, the
 * root is the board after its answer. Returns the number of boards made. */
#define sketch_draw VARIANT_NAME(sketch_draw)
uint64_t sketch_draw(Sketch *sketch, EndgameCache *cache, Board board, bool leader_moves,
                     int32_t ceiling);

#endif
