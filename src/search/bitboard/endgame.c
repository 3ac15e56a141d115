/* endgame.c - the last empties of any board that fits one word. */
#include "endgame.h"

#include <string.h>

#include "board/standard/batch.h"
#include "search/bitboard/last_four.h"
#include "search/tuning.h"

/* A key is a child's cost, and in its low bits the child's number. */
enum { MOVES_MAX = ENDGAME_EMPTIES_MAX, MERIT_BASE = 0x800 };

/* The children of a node, in arrays that vectors can fill. */
typedef struct {
    alignas(CACHE_LINE_BYTES) Bits player[MOVES_MAX];
    Bits opponent[MOVES_MAX];
    Bits replies[MOVES_MAX];
    uint16_t keys[MOVES_MAX];
} Children;

/* Solves a board with these `moves`. */
typedef int32_t Solver(Endgame *endgame, Board board, Bits moves, int32_t alpha);

static Solver solve_five, solve_six, solve_many;

static Solver *solver_for(int32_t empties)
{
    return empties > 6 ? solve_many : empties == 6 ? solve_six : solve_five;
}

static NEVER_INLINE int32_t solve_blocked(Endgame *endgame, Board board, int32_t alpha)
{
    const Board passed = board_passed(board);
    const Geometry *const geometry = endgame_geometry(endgame);
    const Bits moves = geometry_allows_passes(geometry) ? board_moves(geometry, passed) : 0;
    return moves != 0 ? -solver_for(word_count(board_empties(geometry, board)))(endgame, passed,
                                                                                moves, -alpha - 1)
                      : board_final_margin(geometry, board);
}

static ALWAYS_INLINE Lanes merit_on(Lanes move, Bits squares, int32_t merit)
{
    return lanes_if_meeting(move, lanes_all(squares), lanes_all((uint64_t)merit * MOVES_MAX));
}

static ALWAYS_INLINE Lanes cost_of_each(Lanes squares, int32_t cost)
{
    return lanes_weigh(squares, -cost * MOVES_MAX);
}

/* Makes the children of the lowest moves, and their replies, from number `first`. Fastest first: a
 * move is good if it leaves few. Inlined in a loop, its constants would be spilled. */
static NEVER_INLINE void make_children(const Geometry *geometry, Children *children, Board board,
                                       Bits moves, uint32_t first)
{
    const Bits slanting = geometry_flankable(geometry)[AXIS_DIAGONAL];
    const Lanes player = lanes_all(board.player);
    const Lanes opponent = lanes_all(board.opponent);
    const Lanes squares = lanes_deal(moves);
    const Lanes move = lanes_place(STENCIL_SQUARE, squares);
    const Lanes flips = batch_flips_flanking(squares, player, opponent, slanting);
    const Lanes theirs = opponent ^ flips;
    const Lanes ours = player ^ flips ^ move;
    const Lanes replies =
        batch_moves_flanking(theirs, ours, slanting) & lanes_all(geometry_all(geometry));
    lanes_store(&children->player[first], theirs);
    lanes_store(&children->opponent[first], ours);
    lanes_store(&children->replies[first], replies);

    const Bits empty = board_empties(geometry, board);
    const Lanes strong = lanes_all(geometry_prizes(geometry) | bits_lone(empty));
    const int32_t prize = geometry_wants_discs(geometry) ? ENDGAME_CORNER : ENDGAME_NO_CORNER;
    Lanes merit = lanes_numbered() ^ lanes_all((MERIT_BASE * MOVES_MAX + MOVES_MAX - 1) ^ first);
    merit = lanes_add(merit, merit_on(move, bits_odd_quadrants(empty), ENDGAME_ODD_QUADRANT));
    merit = lanes_add(merit, merit_on(move, geometry_prizes(geometry), prize));
    merit = lanes_add(merit, cost_of_each(replies & strong, ENDGAME_STRONG_REPLY));
    merit = lanes_add(merit, cost_of_each(replies, ENDGAME_REPLY));
    lanes_store_keys(&children->keys[first], lanes_if_meeting(move, move, merit));
}

static ALWAYS_INLINE void make_all_children(const Endgame *endgame, Children *children, Board board,
                                            Bits moves)
{
    memset(children->keys, 0xFF, sizeof children->keys);
    uint32_t first = 0;
    do {
        make_children(endgame_geometry(endgame), children, board, moves, first);
        first += LANE_COUNT;
        moves = lanes_undealt(moves);
    } while (moves != 0);
}

/* Searches the children cheapest first. */
static ALWAYS_INLINE int32_t solve_children(Endgame *endgame, const Children *children, Bits moves,
                                            int32_t alpha, Solver *solve_child)
{
    int32_t best = MARGIN_NONE;
    uint16_t key = isa_next_key(children->keys, 0);
    for (;;) {
        const uint32_t i = key % MOVES_MAX;
        const Board child = {children->player[i], children->opponent[i]};
        key = isa_next_key(children->keys, (uint16_t)(key + 1));
        moves &= ~child.opponent;
        best = int_max(best, -solve_child(endgame, child, children->replies[i], -alpha - 1));
        if (best > alpha || moves == 0) {
            return best;
        }
    }
}

/* Returns whether a pass or the stability cutoff gives the result, and then sets `*margin`. */
static ALWAYS_INLINE bool pass_or_stability_cutoff(Endgame *endgame, Board board, Bits moves,
                                                   int32_t empties, int32_t alpha, int32_t *margin)
{
    endgame->nodes++;
    if (UNLIKELY(moves == 0)) {
        *margin = solve_blocked(endgame, board, alpha);
        return true;
    }
    *margin = board_ceiling(endgame_geometry(endgame), board, empties, alpha);
    return *margin <= alpha;
}

/* Too near the end for sorting to pay: lone squares first, and then corners. */
static NEVER_INLINE int32_t solve_five(Endgame *endgame, Board board, Bits moves, int32_t alpha)
{
    int32_t best;
    if (pass_or_stability_cutoff(endgame, board, moves, 5, alpha, &best)) {
        return best;
    }
    best = MARGIN_NONE;
    const Geometry *const geometry = endgame_geometry(endgame);
    const Bits lone = bits_lone(board_empties(geometry, board));
    do {
        const Square move =
            (Square)word_lowest(narrowed(narrowed(moves, lone), geometry_prizes(geometry)));
        moves ^= bits_of(move);
        endgame->nodes++;
        best = int_max(best, -solve_four(endgame, board_after(geometry, board, move), -alpha - 1));
    } while (moves != 0 && best <= alpha);
    return best;
}

static NEVER_INLINE int32_t solve_six(Endgame *endgame, Board board, Bits moves, int32_t alpha)
{
    int32_t best;
    if (pass_or_stability_cutoff(endgame, board, moves, 6, alpha, &best)) {
        return best;
    }
    Children children;
    make_all_children(endgame, &children, board, moves);
    return solve_children(endgame, &children, moves, alpha, solve_five);
}

static NEVER_INLINE int32_t solve_many(Endgame *endgame, Board board, Bits moves, int32_t alpha)
{
    EndgameEntry *const slot = endgame_cache_slot(&endgame->cache, board);
    PREFETCH(slot);
    const int32_t empties = word_count(board_empties(endgame_geometry(endgame), board));
    int32_t best;
    if (pass_or_stability_cutoff(endgame, board, moves, empties, alpha, &best)) {
        return best;
    }
    /* Few boards are in the cache, so the children are made while its entry is on the way. */
    Children children;
    make_all_children(endgame, &children, board, moves);
    if (endgame_cache_holds(&endgame->cache, slot, board) &&
        (slot->lower > alpha || slot->upper <= alpha)) {
        return slot->lower > alpha ? slot->lower : slot->upper;
    }
    best = empties == 7 ? solve_children(endgame, &children, moves, alpha, solve_six)
                        : solve_children(endgame, &children, moves, alpha, solve_many);
    *slot = endgame_cache_entry(&endgame->cache, board, alpha, best);
    return best;
}

int32_t endgame_solve_among(Endgame *endgame, Board board, Bits moves, int32_t empties,
                            int32_t alpha)
{
    Children children;
    make_all_children(endgame, &children, board, moves);
    return solve_children(endgame, &children, moves, alpha, solver_for(empties - 1));
}

int32_t endgame_solve(Endgame *endgame, Board board, int32_t empties, int32_t alpha)
{
    const Geometry *const geometry = endgame_geometry(endgame);
    SquareList list = 0;
    for (Bits empty = board_empties(geometry, board); empty != 0;) {
        list = list << 8 | bits_take(&empty);
    }
    switch (empties) {
    case 0:
        return board_final_margin(geometry, board);
    case 1:
        return solve_one(geometry, held_from(board.player), list_at(list, 0));
    case 2:
        return solve_two(endgame, held_from(board.player), held_from(board.opponent), list, alpha);
    case 3:
        return solve_three(endgame, held_from(board.player), held_from(board.opponent), list,
                           alpha);
    case 4:
        return solve_four(endgame, board, alpha);
    default:
        return solver_for(empties)(endgame, board, board_moves(geometry, board), alpha);
    }
}
