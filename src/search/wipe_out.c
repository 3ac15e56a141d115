#include "search/wipe_out.h"

typedef struct {
    Context *context;
    int32_t need; /* The least margin that will do; above 0. */
    Square move;  /* The attacker's, after a proof. */
} Proof;

/* Both sides' functions return a margin that the attacker is sure of, or 0 if it falls short. */
static int32_t attack(Proof *proof, Board board, int32_t plies);

static int32_t defend(Proof *proof, Board board, int32_t plies)
{
    const Geometry *const geometry = &proof->context->geometry;
    Bits replies = board_moves(geometry, board);
    if (!bits_any(replies)) {
        if (context_goes_on_after_pass(proof->context, board)) {
            return attack(proof, board_passed(board), plies - 1);
        }
        const int32_t margin = -board_final_margin(geometry, board);
        return margin >= proof->need ? margin : 0;
    }
    int32_t margin = BOARD_SQUARES;
    while (margin > 0 && bits_any(replies)) {
        const Board after = board_after(geometry, board, bits_take(&replies));
        margin = int_min(margin, attack(proof, after, plies - 1));
    }
    return margin;
}

static int32_t attack(Proof *proof, Board board, int32_t plies)
{
    const Geometry *const geometry = &proof->context->geometry;
    if (plies < 1 || bits_count(board.opponent) > WIPE_OUT_LOOK_DISCS) {
        return 0;
    }
    proof->context->endgame.nodes++;
    for (Bits moves = board_moves(geometry, board); bits_any(moves);) {
        const Square move = bits_take(&moves);
        const Board after = board_after(geometry, board, move);
        const bool promising = bits_count(after.player) <= (plies > 1 ? WIPE_OUT_LEFT_DISCS : 0);
        const int32_t margin = promising ? defend(proof, after, plies - 1) : 0;
        if (margin > 0) {
            proof->move = move;
            return margin;
        }
    }
    return 0;
}

/* Writes the quickest way to the end. Requires that there is one. */
static void write_line(Proof *proof, Board board, Line *line)
{
    const Geometry *const geometry = &proof->context->geometry;
    for (line->length = 0;;) {
        for (int32_t plies = 1; attack(proof, board, plies) == 0;) {
            plies += 2;
        }
        line->moves[line->length++] = proof->move;
        board = board_after(geometry, board, proof->move);

        Bits replies = board_moves(geometry, board);
        if (bits_any(replies)) {
            const Square reply = bits_take(&replies);
            line->moves[line->length++] = reply;
            board = board_after(geometry, board, reply);
        } else if (context_goes_on_after_pass(proof->context, board)) {
            board = board_passed(board);
        } else {
            return;
        }
    }
}

bool wipe_out_prove(Context *context, Node *node)
{
    /* Where empty squares do not count, the margin is only a bound, and must reach beta. */
    const Score need = int_clamp(node->beta, 1, context_best_possible(context));
    Proof proof = {.context = context, .need = (need + SCORE_DISC - 1) / SCORE_DISC};
    const int32_t plies = int_min(node->draft.depth + WIPE_OUT_EXTRA_PLIES, WIPE_OUT_PLIES_MAX);
    node->best = attack(&proof, node->board, plies | 1) * SCORE_DISC;
    if (node->best > 0 && node->line != NULL) {
        write_line(&proof, node->board, node->line);
    }
    return node->best > 0;
}
