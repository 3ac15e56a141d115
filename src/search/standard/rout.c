/* rout.c - solves a lopsided ending by drawing a sketch of the proof, and searching where it falls
 * short.
 *
 * This is alpha-beta over the sketch. It skips the nodes that are proved, and calls the
 * plain search only where one of the leader's answers really fails.
 */
#include "endgame.h"

/* With no more empties, searching afresh is quicker than following the sketch. */
enum { AFRESH_EMPTIES = 5 };

static bool trailer_is_held(Endgame *endgame, size_t node);

/* The leader is to move on `board`, and the sketch's answer leads to `node`. */
static bool leader_gets_there(Endgame *endgame, Board board, size_t node)
{
    const int32_t alpha = -endgame->sketch.ceiling - 1;
    const int32_t empties = word_count(board_empty_squares(board));
    if (empties <= AFRESH_EMPTIES) {
        return endgame_solve(endgame, board, empties, alpha) > alpha;
    }
    if (trailer_is_held(endgame, node)) {
        return true;
    }
    const Bits others =
        board_moves(NULL, board) & board_empty_squares(sketch_board(&endgame->sketch, node));
    return others != 0 && endgame_solve_among(endgame, board, others, empties, alpha) > alpha;
}

typedef struct {
    Board board;
    size_t node;
    uint16_t unproved;
} Suspect;

/* Lists the node's children that have unproved lines, the most first, and returns their number. */
static size_t list_suspects(const Sketch *sketch, size_t node, Suspect *suspects)
{
    const Board board = sketch_board(sketch, node);
    Bits moves = sketch->nodes.moves[node];
    size_t child = sketch->first_child[node];
    size_t count = 0;
    do {
        const uint16_t unproved = sketch->unproved[child];
        if (unproved != 0) {
            size_t place = count++;
            for (; place > 0 && suspects[place - 1].unproved < unproved; place--) {
                suspects[place] = suspects[place - 1];
            }
            const Board after = moves != 0 ? board_after(NULL, board, (Square)word_lowest(moves))
                                           : board_passed(board);
            suspects[place] = (Suspect){after, child, unproved};
        }
        child++;
        moves &= moves - 1;
    } while (moves != 0);
    return count;
}

static bool trailer_is_held(Endgame *endgame, size_t node)
{
    Sketch *const sketch = &endgame->sketch;
    if (sketch->unproved[node] == 0) {
        return true;
    }
    const Board board = sketch_board(sketch, node);
    const int32_t empties = word_count(board_empty_squares(board));
    if (sketch->first_child[node] == SKETCH_NONE || empties < AFRESH_EMPTIES) {
        return endgame_solve(endgame, board, empties, sketch->ceiling) <= sketch->ceiling;
    }
    Suspect suspects[ENDGAME_EMPTIES_MAX];
    const size_t count = list_suspects(sketch, node, suspects);
    for (size_t i = 0; i < count; i++) {
        if (!leader_gets_there(endgame, suspects[i].board, suspects[i].node)) {
            return false;
        }
    }
    sketch->unproved[node] = 0;
    return true;
}

static void remember_what_is_proved(Endgame *endgame)
{
    const Sketch *const sketch = &endgame->sketch;
    for (size_t node = SKETCH_ROOT; node < sketch->large_count; node++) {
        if (sketch->unproved[node] == 0) {
            const Board board = sketch_board(sketch, node);
            *endgame_cache_slot(&endgame->cache, board) =
                endgame_cache_entry(&endgame->cache, board, sketch->ceiling, sketch->ceiling);
        }
    }
}

int32_t endgame_solve_rout(Endgame *endgame, Board board, int32_t empties, int32_t alpha,
                           bool expect_above)
{
    if (empties <= AFRESH_EMPTIES || alpha < -BOARD_SQUARES || alpha >= BOARD_SQUARES) {
        return endgame_solve(endgame, board, empties, alpha);
    }
    /* Margins are even, so one of these two is the answer. */
    const int32_t low = (alpha + BOARD_SQUARES) / 2 * 2 - BOARD_SQUARES;
    const int32_t high = low + 2;
    endgame->nodes += sketch_draw(&endgame->sketch, &endgame->cache, board, expect_above,
                                  expect_above ? -high : low);
    const bool above = expect_above ? leader_gets_there(endgame, board, SKETCH_ROOT)
                                    : !trailer_is_held(endgame, SKETCH_ROOT);
    remember_what_is_proved(endgame);
    return above ? high : low;
}
