#include "search/last_ply.h"

#include "search/tuning.h"

/* A key is a move's history, and in its low bits the square. */
enum { KEY_SQUARES = 1024, HISTORY_FULL = 1024 };

static Square take_best(int32_t *keys, int32_t count)
{
    int32_t best = 0;
    int32_t highest = keys[0];
    for (int32_t i = 1; i < count; i++) {
        best = keys[i] > highest ? i : best;
        highest = int_max(highest, keys[i]);
    }
    keys[best] = keys[count - 1];
    return (Square)(highest & (KEY_SQUARES - 1));
}

/* The moves that lately settled such a node go first. */
Score search_last_ply(Context *context, Board board, Bits moves, int32_t empties, Score alpha,
                      Score beta, Square *best_move)
{
    int32_t *const history = context->history[empties % 2];
    int32_t keys[BOARD_SQUARES];
    int32_t count = 0;
    while (bits_any(moves)) {
        const Square move = bits_take(&moves);
        keys[count++] = history[move] * KEY_SQUARES + move;
    }
    Score best = -SCORE_INFINITE;
    for (; count > 0; count--) {
        const Square move = take_best(keys, count);
        const Board child = board_after(&context->geometry, board, move);
        const Score score =
            -context_evaluate(context, child, empties - 1, -beta, -int_max(alpha, best));
        context->endgame.nodes++;
        *best_move = score > best ? move : *best_move;
        best = int_max(best, score);
        if (best >= beta) {
            history[move] += (HISTORY_FULL - history[move]) >> HISTORY_GAIN_SHIFT;
            break;
        }
        history[move] -= history[move] >> HISTORY_DECAY_SHIFT;
    }
    return best;
}
