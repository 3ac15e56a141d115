#include "evaluator.h"

#include "isa_network.h"

enum { BOARDS_AT_ONCE = 16 };

static ALWAYS_INLINE StaticScore score_rows(const Evaluator *evaluator, const RowOffsets *offsets,
                                            Board board, int32_t empties)
{
    const Score wipe_out = BOARD_SQUARES * SCORE_DISC;
    if (UNLIKELY(board.player == 0)) {
        return (StaticScore){-wipe_out, 0};
    }
    const Network *const network = evaluator->network;
    const Calibration *const calibration = evaluator->calibration;
    const int32_t stage = int_min(empties, NETWORK_STAGES - 1);
    const NetworkSums sums =
        isa_network(network, &network->heads[stage], &calibration->doubt_heads[stage], offsets);
    const Score score = network_score(sums) + evaluator->offsets[stage];
    const int32_t doubt = sums.doubt / DOUBT_SUM_STEP + calibration->doubt_offsets[stage];
    return (StaticScore){int_clamp(score, 1 - wipe_out, wipe_out - 1),
                         int_clamp(doubt, -DOUBT_MAX, DOUBT_MAX)};
}

static ALWAYS_INLINE View view_of(Board board)
{
    return (View){board.player, board.opponent, isa_moves(board), isa_moves(board_passed(board))};
}

static ALWAYS_INLINE StaticScore mean_of(StaticScore first, StaticScore second)
{
    return (StaticScore){(first.score + second.score) / 2, (first.doubt + second.doubt) / 2};
}

StaticScore evaluator_score(const Evaluator *evaluator, Board board, int32_t empties)
{
    if (UNLIKELY(evaluator->network->mirrored == 0)) {
        return evaluator_glance(evaluator, board, empties);
    }
    const View view = view_of(board);
    RowOffsets offsets[2];
    isa_patterns(view, &offsets[0]);
    isa_patterns(view_mirrored(view), &offsets[1]);
    return mean_of(score_rows(evaluator, &offsets[0], board, empties),
                   score_rows(evaluator, &offsets[1], board, empties));
}

StaticScore evaluator_glance(const Evaluator *evaluator, Board board, int32_t empties)
{
    RowOffsets offsets;
    isa_patterns(view_of(board), &offsets);
    return score_rows(evaluator, &offsets, board, empties);
}

StaticScore evaluator_look_again(const Evaluator *evaluator, Board board, int32_t empties,
                                 StaticScore glance)
{
    const Board mirrored = {bits_upside_down(board.player), bits_upside_down(board.opponent)};
    return evaluator->network->mirrored == 0
               ? glance
               : mean_of(glance, evaluator_glance(evaluator, mirrored, empties));
}

/* With all the rows known first, the cache misses of one board overlap those of the next. */
void evaluator_glance_all(const Evaluator *evaluator, const Board *boards, int32_t count,
                          int32_t empties, StaticScore *scores)
{
    RowOffsets offsets[BOARDS_AT_ONCE];
    for (int32_t first = 0; first < count; first += BOARDS_AT_ONCE) {
        const int32_t end = int_min(first + BOARDS_AT_ONCE, count);
        for (int32_t i = first; i < end; i++) {
            isa_patterns(view_of(boards[i]), &offsets[i - first]);
        }
        for (int32_t i = first; i < end; i++) {
            scores[i] = score_rows(evaluator, &offsets[i - first], boards[i], empties);
        }
    }
}
