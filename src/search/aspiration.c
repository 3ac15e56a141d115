#include "search/aspiration.h"

#include "search/tuning.h"

Score aspiration_search(const Core *core, Worker *worker, const Rules *rules,
                        const Position *position, Draft draft, Score guess, Variation *line)
{
    /* Solved scores come in steps, so the narrowest window holds just one of them. */
    const bool solving = draft_solves(draft);
    const Score step = solving ? rules_margin_step(rules) * SCORE_DISC : 1;
    Score centre = (guess + 2 * SCORE_INFINITE + step / 2) / step * step - 2 * SCORE_INFINITE;
    Score below = 2 * SCORE_INFINITE;
    if (draft.depth >= 2) {
        below = solving ? 1 : ASPIRATION_WIDTH + ASPIRATION_SWING / draft.depth;
    }
    Score above = below;

    for (int32_t failures = 0;; failures++) {
        const Score alpha = int_max(centre - below, -SCORE_INFINITE);
        const Score beta = int_min(centre + above, SCORE_INFINITE);
        const Score score = core->pv(worker, position, draft, alpha, beta, line);
        if ((score > alpha && score < beta) || pool_interrupted(worker)) {
            return score;
        }
        /* The failing side widens. A selective search may swing back, so neither side narrows. */
        Score *const side = score <= alpha ? &below : &above;
        if (!solving || failures > 1) {
            *side = int_min(2 * *side + step - 1, 2 * SCORE_INFINITE);
        }
        centre = score;
    }
}
