#include "search/frontier.h"

#include <stdlib.h>

#include "search/history.h"

/* Returns the best static score, or the first that reaches `beta`. Neither the table nor sorting by
 * the evaluation would repay its cost here, so moves are ordered by the history heuristic. */
static Score best_leaf(Context *context, Board board, Bits moves, int32_t empties, Score alpha,
                       Score beta, Square *best_move)
{
    int32_t *const history = history_at(context, empties);
    int32_t keys[BOARD_SQUARES];
    int32_t count = 0;
    while (bits_any(moves)) {
        const Square move = bits_take(&moves);
        keys[count++] = history_key(history, move, move);
    }
    Score best = -SCORE_INFINITE;
    for (; count > 0; count--) {
        const Square move = (Square)history_take_best(keys, count);
        const Board child = board_after(&context->geometry, board, move);
        const Score score =
            -context_evaluate(context, child, empties - 1, -beta, -int_max(alpha, best));
        context->endgame.nodes++;
        *best_move = score > best ? move : *best_move;
        best = int_max(best, score);
        if (best >= beta) {
            history_raise(history, move);
            break;
        }
        history_lower(history, move);
    }
    return best;
}

/* Returns the leaf's score that blends with `own` to give `bound`. It stays short of a wipe-out's,
 * which is not blended, unless the bound itself does not. */
static Score leaf_bound(const Context *context, Score own, Score bound)
{
    const Score most = context_best_possible(context);
    return abs(bound) >= most - 1
               ? bound
               : int_clamp(bound + (bound - own) / (FRONTIER_BLEND - 1), 2 - most, most - 2);
}

Score frontier_search(Context *context, Board board, Bits moves, int32_t empties, Score alpha,
                      Score beta, Square *best_move)
{
    const Score own = estimates_get(&context->estimates, board, empties, 0, 0).score;
    const Score low = leaf_bound(context, own, alpha);
    const Score high =
        beta == alpha + 1 ? low + 1 : int_max(leaf_bound(context, own, beta), low + 1);
    const Score leaf = best_leaf(context, board, moves, empties, low, high, best_move);
    if (abs(leaf) >= context_best_possible(context)) {
        return leaf;
    }
    /* Rounding must not take the score to the other side of a bound. */
    const Score blend = leaf + (own - leaf) / FRONTIER_BLEND;
    return leaf <= low    ? int_min(blend, alpha)
           : leaf >= high ? int_max(blend, beta)
                          : int_clamp(blend, alpha + 1, beta - 1);
}
