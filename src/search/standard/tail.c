#include "tail.h"

#include <string.h>

#include "board/standard/batch.h"
#include "search/entries.h"
#include "search/standard/last_four.h"

enum { MOVES_MAX = 16, COST_TAKEN = UINT16_MAX, MERIT_BASE = 0x4000, MERIT_CACHED = 0x4000 };

/* The children of a node, in arrays that vectors can fill. */
typedef struct {
    alignas(CACHE_LINE_BYTES) Bits player[MOVES_MAX];
    Bits opponent[MOVES_MAX];
    Bits replies[MOVES_MAX];
    uint16_t costs[MOVES_MAX];
} Brood;

static Bits quadrant_of(Square square)
{
    return UINT64_C(0x0F0F0F0F) << (square & 0x24);
}

static int32_t solve(Tail *tail, Board board, Bits moves, Bits odd, int32_t empties, int32_t alpha);

static NEVER_INLINE int32_t solve_blocked(Tail *tail, Board board, Bits odd, int32_t empties,
                                          int32_t alpha)
{
    const Board passed = board_passed(board);
    const Bits moves = isa_moves(passed);
    return moves != 0 ? -solve(tail, passed, moves, odd, empties, -alpha - 1)
                      : board_final_margin(NULL, board);
}

/* Too near the end for sorting to pay: odd quadrants first, and that is all. */
static int32_t solve_by_parity(Tail *tail, Board board, Bits moves, Bits odd, int32_t empties,
                               int32_t alpha)
{
    int32_t best = MARGIN_NONE;
    do {
        const Square move = (Square)word_lowest((moves & odd) != 0 ? moves & odd : moves);
        moves ^= bits_of(move);
        const Board child = board_after(NULL, board, move);
        const Bits child_odd = odd ^ quadrant_of(move);
        tail->nodes += empties == 5;
        best = int_max(best, empties == 5 ? -solve_four(tail, child, child_odd, -alpha - 1)
                                          : -solve(tail, child, isa_moves(child), child_odd,
                                                   empties - 1, -alpha - 1));
    } while (moves != 0 && best <= alpha);
    return best;
}

static ALWAYS_INLINE Lanes merit_on(Lanes move, Bits squares, int32_t merit)
{
    return lanes_if_meeting(move, lanes_all(squares), lanes_all((uint64_t)merit));
}

/* Makes every child and its replies. Fastest first: a move is good if it leaves few. */
static ALWAYS_INLINE void breed(Brood *brood, Board board, Bits moves, Bits odd, Bits cached)
{
    const Lanes player = lanes_all(board.player);
    const Lanes opponent = lanes_all(board.opponent);
    const Bits empty = ~(board.player | board.opponent);
    memset(brood->costs, 0xFF, sizeof brood->costs);
    for (int32_t i = 0; moves != 0; i += LANE_COUNT) {
        const Lanes move = lanes_deal(&moves);
        const Lanes flips = batch_flips(move, player, opponent);
        const Lanes theirs = opponent ^ flips;
        const Lanes ours = player ^ flips ^ move;
        const Lanes replies = batch_moves(theirs, ours);
        lanes_store(&brood->player[i], theirs);
        lanes_store(&brood->opponent[i], ours);
        lanes_store(&brood->replies[i], replies);

        Lanes merit = lanes_add(lanes_all(MERIT_BASE), merit_on(move, cached, MERIT_CACHED));
        merit = lanes_add(merit, merit_on(move, odd, TAIL_ODD_QUADRANT));
        merit = lanes_add(merit, merit_on(move, BITS_CORNERS, TAIL_CORNER));
        merit = lanes_add(merit, merit_on(move, ~BITS_X_SQUARES, TAIL_X_SQUARE));
        merit = lanes_add(merit, lanes_if_meeting(batch_surroundings(move) ^ move, lanes_all(empty),
                                                  lanes_all((uint64_t)-TAIL_ALONE)));
        merit =
            lanes_add(merit, lanes_weigh(batch_surroundings(ours) & ~(ours | theirs), -TAIL_ROOM));
        merit = lanes_add(merit, lanes_weigh(flips & lanes_all(~BITS_INTERIOR), TAIL_EDGE));
        merit = lanes_add(merit, lanes_weigh(flips, TAIL_DISC));
        merit =
            lanes_add(merit, lanes_weigh(replies & lanes_all(BITS_CORNERS), -TAIL_CORNER_REPLY));
        merit = lanes_add(merit, lanes_weigh(replies, -TAIL_REPLY));
        lanes_store_costs(&brood->costs[i], lanes_if_meeting(move, move, merit));
    }
}

/* Searches the children cheapest first. `*move` is tried first, and becomes any that cuts. */
static ALWAYS_INLINE int32_t solve_sorted(Tail *tail, Board board, Bits moves, Bits odd,
                                          int32_t empties, int32_t alpha, uint8_t *move)
{
    Brood brood;
    breed(&brood, board, moves, odd, *move < 64 ? bits_of(*move) : 0);
    int32_t best = MARGIN_NONE;
    for (int32_t left = word_count(moves); left > 0; left--) {
        const int32_t i = isa_cheapest(brood.costs);
        brood.costs[i] = COST_TAKEN;
        const Board child = {brood.player[i], brood.opponent[i]};
        const Square played =
            (Square)word_lowest(child.opponent & ~(board.player | board.opponent));
        best = int_max(best, -solve(tail, child, brood.replies[i], odd ^ quadrant_of(played),
                                    empties - 1, -alpha - 1));
        if (best > alpha) {
            *move = (uint8_t)played;
            break;
        }
    }
    return best;
}

static NEVER_INLINE int32_t solve_uncached(Tail *tail, Board board, Bits moves, Bits odd,
                                           int32_t empties, int32_t alpha)
{
    uint8_t move = 64;
    return solve_sorted(tail, board, moves, odd, empties, alpha, &move);
}

static NEVER_INLINE int32_t solve_cached(Tail *tail, Board board, Bits moves, Bits odd,
                                         int32_t empties, int32_t alpha)
{
    TailEntry *const slot = &tail->cache[board_hash(board) >> (64 - TAIL_CACHE_BITS)];
    TailEntry entry = {board, tail->epoch, -BOARD_SQUARES, BOARD_SQUARES, 64};
    if (((slot->board.player ^ board.player) | (slot->board.opponent ^ board.opponent) |
         (slot->epoch ^ tail->epoch)) == 0) {
        entry = *slot;
        if (entry.lower > alpha || entry.upper <= alpha) {
            return entry.lower > alpha ? entry.lower : entry.upper;
        }
    }
    const int32_t best = solve_sorted(tail, board, moves, odd, empties, alpha, &entry.move);
    entry.lower = (int8_t)(best > alpha ? best : entry.lower);
    entry.upper = (int8_t)(best > alpha ? entry.upper : best);
    *slot = entry;
    return best;
}

/* Requires five empties or more. */
static int32_t solve(Tail *tail, Board board, Bits moves, Bits odd, int32_t empties, int32_t alpha)
{
    tail->nodes++;
    if (UNLIKELY(moves == 0)) {
        return solve_blocked(tail, board, odd, empties, alpha);
    }
    const int32_t ceiling = board_ceiling(NULL, board, empties, alpha);
    if (ceiling <= alpha) {
        return ceiling;
    }
    if (empties >= TAIL_CACHE_EMPTIES) {
        return solve_cached(tail, board, moves, odd, empties, alpha);
    }
    return empties >= TAIL_SORT_EMPTIES ? solve_uncached(tail, board, moves, odd, empties, alpha)
                                        : solve_by_parity(tail, board, moves, odd, empties, alpha);
}

int32_t tail_solve(Tail *tail, Board board, int32_t empties, int32_t alpha)
{
    Bits odd = 0;
    SquareList list = 0;
    for (Bits empty = ~(board.player | board.opponent); empty != 0;) {
        const Square square = bits_take(&empty);
        odd ^= quadrant_of(square);
        list = list << 8 | square;
    }
    switch (empties) {
    case 0:
        return board_final_margin(NULL, board);
    case 1:
        return solve_one(board.player, list_at(list, 0));
    case 2:
        return solve_two(tail, board, list, alpha);
    case 3:
        return solve_three(tail, board, list, alpha);
    case 4:
        return solve_four(tail, board, odd, alpha);
    default:
        return solve(tail, board, isa_moves(board), odd, empties, alpha);
    }
}
