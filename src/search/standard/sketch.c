#include "search/standard/sketch.h"

#include "search/standard/sketch_lanes.h"

static int32_t discs_needed(const Sketch *sketch)
{
    return (BOARD_SQUARES - sketch->ceiling) / 2;
}

/* Lists a copy of the node for each of `moves`, or one if there is none. */
static ALWAYS_INLINE void list_moves(SketchBoards *to, size_t at, size_t node, Board board,
                                     Bits moves)
{
    do {
        lanes_store(&to->trailer[at], lanes_all(board.player));
        lanes_store(&to->leader[at], lanes_all(board.opponent));
        lanes_store(&to->moves[at], lanes_deal(moves));
        for (size_t lane = 0; lane < LANE_COUNT; lane++) {
            to->parent[at + lane] = (uint16_t)node;
        }
        at += LANE_COUNT;
        moves = lanes_undealt(moves);
    } while (moves != 0);
}

/* Links the node to one with the same board, from `first` on, and returns whether there was one. */
static ALWAYS_INLINE bool link_twin(Sketch *sketch, size_t first, size_t node, Board board)
{
    uint16_t *const seen = &sketch->seen[board_hash(board) >> (64 - SKETCH_SEEN_BITS)];
    const size_t twin = *seen;
    const Board other = sketch_board(sketch, twin);
    if (((other.player ^ board.player) | (other.opponent ^ board.opponent)) == 0 && twin >= first &&
        twin < node) {
        sketch->twin[node] = (uint16_t)twin;
        sketch->first_child[node] = sketch->first_child[twin];
        return true;
    }
    *seen = (uint16_t)node;
    return false;
}

static ALWAYS_INLINE bool is_proved(const Sketch *sketch, EndgameCache *cache, Board board)
{
    const EndgameEntry *const slot = endgame_cache_slot(cache, board);
    return endgame_cache_holds(cache, slot, board) && slot->upper <= sketch->ceiling;
}

/* Lists the moves of the nodes from `first` on, which have `empties` or, after passes, more. The
 * last steps use masks, because no branch there could be predicted. */
static NEVER_INLINE void branch_out(Sketch *sketch, EndgameCache *cache, size_t first,
                                    int32_t empties)
{
    const size_t end = sketch->nodes.count;
    size_t node_count = end;
    size_t leaf_count = sketch->leaves.count;
    for (size_t node = first; node < end; node++) {
        const Board board = sketch_board(sketch, node);
        const Bits empty = board_empty_squares(board);
        const Bits filled =
            empty ^ board_empty_squares(sketch_board(sketch, sketch->nodes.parent[node]));
        Bits moves = sketch->nodes.moves[node];
        sketch->first_child[node] = sketch->twin[node] = SKETCH_NONE;

        /* Nobody can move, or there is no room: either is left to the plain search. */
        sketch->unproved[node] =
            (moves | filled) == 0 || node_count > SKETCH_FULL || leaf_count > SKETCH_FULL;
        if (UNLIKELY(sketch->unproved[node] != 0) ||
            (empties >= ROUT_TWIN_EMPTIES && link_twin(sketch, first, node, board)) ||
            (empties >= ROUT_CACHE_EMPTIES && is_proved(sketch, cache, board))) {
            continue;
        }
        sketch->first_child[node] = (uint16_t)node_count;

        const size_t if_open = 0 - (size_t)(moves != SKETCH_STABLE);
        moves &= 0 - (Bits)(moves != SKETCH_STABLE && word_count(empty) != 2);
        const size_t if_leaves = 0 - (size_t)(word_count(empty) - (moves != 0) == 2);
        const size_t count = (size_t)int_max(word_count(moves), 1) & if_open;
        SketchBoards *const lists[] = {&sketch->nodes, &sketch->leaves};
        list_moves(lists[if_leaves & 1], (leaf_count & if_leaves) | (node_count & ~if_leaves), node,
                   board, moves);
        leaf_count += count & if_leaves;
        node_count += count & ~if_leaves;
    }
    sketch->nodes.count = node_count;
    sketch->leaves.count = leaf_count;
}

/* Turns the moves listed from `first` on into nodes. The leader has `empties` or more to fill. */
static NEVER_INLINE void answer_all(Sketch *sketch, size_t first, int32_t empties)
{
    SketchBoards *const nodes = &sketch->nodes;
    /* Fills the last vector's unused lanes with empty boards. */
    list_moves(nodes, nodes->count, SKETCH_NONE, (Board){0, 0}, 0);
    /* Each step is one long chain. In short loops, the processor overlaps several vectors. */
    const size_t end = nodes->count;
    for (size_t node = first; node < end; node += LANE_COUNT) {
        make_move(nodes, node);
    }
    for (size_t node = first; node < end; node += LANE_COUNT) {
        make_answer(nodes, node, empties >= ROUT_CARE_EMPTIES);
    }
    const int32_t need = discs_needed(sketch);
    for (size_t node = first; node < end; node += LANE_COUNT) {
        close_if_stable(nodes, node, need);
    }
}

/* A node's children and its twin's come after it, so one pass backwards adds them all up. */
static NEVER_INLINE void count_unproved(Sketch *sketch)
{
    SketchBoards *const leaves = &sketch->leaves;
    for (size_t leaf = 0; leaf < leaves->count; leaf += LANE_COUNT) {
        lanes_store(&leaves->moves[leaf], shortfalls(leaves, leaf, discs_needed(sketch)));
    }
    uint16_t *const unproved = sketch->unproved;
    for (size_t leaf = 0; leaf < leaves->count; leaf++) {
        unproved[leaves->parent[leaf]] += (uint16_t)leaves->moves[leaf];
    }
    for (size_t node = sketch->nodes.count - 1; node > SKETCH_ROOT; node--) {
        uint16_t *const above = &unproved[sketch->nodes.parent[node]];
        unproved[node] |= unproved[sketch->twin[node]];
        /* Twins count a line more than once, so a plain sum might wrap round to zero. */
        *above = (uint16_t)int_min(*above + unproved[node], UINT16_MAX);
    }
}

uint64_t sketch_draw(Sketch *sketch, EndgameCache *cache, Board board, bool leader_moves,
                     int32_t ceiling)
{
    int32_t empties = word_count(board_empty_squares(board));
    sketch->ceiling = ceiling;
    sketch->large_count = 0;
    sketch->leaves.count = 0;
    sketch->nodes.count = SKETCH_ROOT + 1;
    list_moves(&sketch->nodes, SKETCH_ROOT, SKETCH_NONE, leader_moves ? board_passed(board) : board,
               0);
    if (leader_moves) {
        answer_all(sketch, SKETCH_ROOT, empties--);
    } else {
        sketch->nodes.moves[SKETCH_ROOT] = board_moves(NULL, board);
    }
    for (size_t first = SKETCH_ROOT; first < sketch->nodes.count; empties -= 2) {
        const size_t end = sketch->nodes.count;
        sketch->large_count = empties >= ROUT_CACHE_EMPTIES ? end : sketch->large_count;
        branch_out(sketch, cache, first, empties);
        answer_all(sketch, end, empties - 1);
        first = end;
    }
    count_unproved(sketch);
    return 2 * (sketch->nodes.count - SKETCH_ROOT + sketch->leaves.count);
}
