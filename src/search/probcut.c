#include "search/probcut.h"

#include <assert.h>

#include "search/alpha_beta.h"
#include "search/sigma.h"
#include "search/tuning.h"
#include "search/wipe_out.h"

static int32_t margin_percent(Draft draft)
{
    switch (draft.selectivity) {
    case SELECTIVITY_73:
        return draft_solves(draft) ? MARGIN_SOLVE_73 : MARGIN_MIDGAME;
    case SELECTIVITY_94:
        return MARGIN_SOLVE_94;
    default:
        return MARGIN_SOLVE_99;
    }
}

/* Returns the bound that a cut would claim: no more than the window asks, rounded outwards in a
 * solve to a score that can occur. */
static Score claim_of_cut(const Node *node, bool high)
{
    const Score step = draft_solves(node->draft) ? BOARD_MARGIN_STEP * SCORE_DISC : 1;
    const Score origin = 2 * SCORE_INFINITE; /* Keeps the division off negative numbers. */
    return (node->alpha + origin) / step * step - origin + (high ? step : 0);
}

/* No cut may claim a wipe-out, nor favour a mover who is close to suffering one: one more
 * ply brings wipe_out_settles() to bear on each of its moves. */
static bool is_too_risky(const Context *context, const Node *node, bool high)
{
    return (high ? node->best : -node->best) >= context_best_possible(context) ||
           (high && wipe_out_threatens(context, node->board.player, WIPE_OUT_MOVER_DISCS));
}

bool probcut_settles(Context *context, Node *node)
{
    assert(node->draft.selectivity != SELECTIVITY_NONE && node->beta == node->alpha + 1);
    const Draft draft = node->draft;
    const Score alpha = node->alpha;
    if (alpha >= context_best_possible(context) || alpha < -context_best_possible(context)) {
        node->best = alpha > 0 ? context_best_possible(context) : -context_best_possible(context);
        return true; /* A wipe-out has been found, and nothing beats it. */
    }
    const int32_t squares = geometry_squares(&context->geometry);
    if (node->estimate == ESTIMATE_NONE) {
        if (draft.depth == 1) {
            return false;
        }
        node->estimate = context_evaluate(context, node->board, draft.empties);
    }
    const Sigma sigma = sigma_of(context->estimates.evaluator.sigmas, squares, draft);
    const int32_t depth = tuning_probe_depth(draft);
    const int32_t percent = margin_percent(draft);
    const Score lead = node->estimate - alpha;
    const bool high = lead > 0;
    const Score distance = high ? lead : -lead;
    node->best = claim_of_cut(node, high);
    if (sigma.from_static == 0 || is_too_risky(context, node, high)) {
        return false; /* A sigma of 0 has not been fitted. */
    }
    if (100 * distance > sigma.from_static * (percent + (depth > 0 ? STATIC_MARGIN_EXTRA : 0))) {
        return true;
    }

    const Score margin = sigma.from_probe * percent / 100;
    const Score bound = high ? alpha + margin : alpha - margin;
    if (depth == 0 || 100 * distance < margin * PROBE_GATE ||
        (high ? bound : -bound) >= squares * SCORE_DISC) {
        return false;
    }
    assert(depth < draft.depth);
    const Draft probe = draft_make(draft.empties, depth, SELECTIVITY_73);
    const Score score = search_null_window(context, node->board, node->estimate, probe, bound);
    return (score > bound) == high;
}
