#include "evaluator.h"

#include "eval/one_view.h"

enum { BOARDS_AT_ONCE = 16 };

static ALWAYS_INLINE StaticScore score_rows(const Evaluator *evaluator, const RowOffsets *offsets,
                                            Board board, int32_t empties)
{
    assert((board.player & board.opponent) == 0);
    assert(empties == word_count(board_empty_squares(board)));
    const Score wipe_out = BOARD_SQUARES * SCORE_DISC;
    if (UNLIKELY(board.player == 0)) {
        return (StaticScore){-wipe_out, 0};
    }
    const StaticScore seen =
        view_score_rows(&evaluator->network, int_min(empties, NETWORK_STAGES - 1), offsets);
    return (StaticScore){int_clamp(seen.score, 1 - wipe_out, wipe_out - 1), seen.doubt};
}

static ALWAYS_INLINE ViewHalf half_of_board(Board board)
{
    return (ViewHalf){board.player, board.opponent, board_moves(NULL, board),
                      board_moves(NULL, board_passed(board))};
}

static ALWAYS_INLINE void find_rows(ViewHalf half, RowOffsets *out)
{
    isa_patterns(&pattern_tables[NETWORK_8X8], half, out);
}

StaticScore evaluator_score(const Evaluator *evaluator, Board board, int32_t empties)
{
    if (UNLIKELY(!evaluator->network.mirrored)) {
        return evaluator_one_view(evaluator, board, empties);
    }
    const ViewHalf half = half_of_board(board);
    RowOffsets offsets[2];
    find_rows(half, &offsets[0]);
    find_rows(half_mirrored(half), &offsets[1]);
    return static_score_mean(score_rows(evaluator, &offsets[0], board, empties),
                             score_rows(evaluator, &offsets[1], board, empties));
}

StaticScore evaluator_one_view(const Evaluator *evaluator, Board board, int32_t empties)
{
    RowOffsets offsets;
    find_rows(half_of_board(board), &offsets);
    return score_rows(evaluator, &offsets, board, empties);
}

StaticScore evaluator_add_mirror(const Evaluator *evaluator, Board board, int32_t empties,
                                 StaticScore first)
{
    const Board mirrored = {word_upside_down(board.player), word_upside_down(board.opponent)};
    return !evaluator->network.mirrored
               ? first
               : static_score_mean(first, evaluator_one_view(evaluator, mirrored, empties));
}

/* With all the rows known first, the cache misses of one board overlap those of the next. */
void evaluator_one_view_all(const Evaluator *evaluator, const Board *boards, int32_t count,
                            int32_t empties, StaticScore *scores)
{
    RowOffsets offsets[BOARDS_AT_ONCE];
    for (int32_t first = 0; first < count; first += BOARDS_AT_ONCE) {
        const int32_t end = int_min(first + BOARDS_AT_ONCE, count);
        for (int32_t i = first; i < end; i++) {
            find_rows(half_of_board(boards[i]), &offsets[i - first]);
        }
        for (int32_t i = first; i < end; i++) {
            scores[i] = score_rows(evaluator, &offsets[i - first], boards[i], empties);
        }
    }
}
