#include "evaluator.h"

#include "isa_network.h"

Score evaluator_score(const Evaluator *evaluator, Board board, int32_t empties)
{
    const Score wipe_out = BOARD_SQUARES * SCORE_DISC;
    if (UNLIKELY(board.player == 0)) {
        return -wipe_out;
    }
    const Network *const network = evaluator->network;
    const int32_t stage = int_min(empties, NETWORK_STAGES - 1);
    const Score score = network_score(isa_network(network, &network->heads[stage], board));
    return int_clamp(score + network->offsets[stage], 1 - wipe_out, wipe_out - 1);
}
