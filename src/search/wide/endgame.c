#include "endgame.h"

int32_t endgame_solve(Endgame *endgame, Board board, int32_t empties, int32_t alpha)
{
    const Geometry *const geometry = endgame->geometry;
    endgame->nodes++;
    if (empties == 0) {
        return board_final_margin(geometry, board);
    }
    const Bits moves = board_moves(geometry, board);
    if (!bits_any(moves)) {
        const Board passed = board_passed(board);
        return geometry_allows_passes(geometry) && bits_any(board_moves(geometry, passed))
                   ? -endgame_solve(endgame, passed, empties, -alpha - 1)
                   : board_final_margin(geometry, board);
    }
    int32_t best = -BOARD_SQUARES;
    for (int32_t rank = 0; rank < SQUARE_CLASSES; rank++) {
        for (Bits group = bits_and(moves, geometry->classes[rank]); bits_any(group);) {
            const Board child = board_after(geometry, board, bits_take(&group));
            best = int_max(best, -endgame_solve(endgame, child, empties - 1, -alpha - 1));
            if (best > alpha) {
                return best;
            }
        }
    }
    return best;
}
