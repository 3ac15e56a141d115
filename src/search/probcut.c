#include "search/probcut.h"

#include <assert.h>

#include "search/alpha_beta.h"
#include "search/sigma.h"
#include "search/tuning.h"
#include "search/wipe_out.h"

/* Returns how many hundredths of a sigma a probe must clear the bound by, on the side that `high`
 * says. */
static int32_t probe_percent(const Context *context, Draft draft, bool high)
{
    const int32_t plies = int_max(draft.depth - MARGIN_GROWTH_DEPTH, 0);
    switch (draft.selectivity) {
    case SELECTIVITY_73:
        return draft_solves(draft) ? MARGIN_SOLVE_73
               : high              ? MARGIN_MIDGAME_HIGH + MARGIN_GROWTH_HIGH * plies
                                   : MARGIN_MIDGAME_LOW + MARGIN_GROWTH_LOW * plies;
    case SELECTIVITY_94:
        return MARGIN_SOLVE_94;
    default:
        return context->tuning->margin_solve_99;
    }
}

/* The same for the static score, which needs a wider margin where a probe is available. */
static int32_t static_percent(const Context *context, Draft draft, bool high)
{
    const int32_t percent = probe_percent(context, draft, high);
    if (tuning_probe_depth(draft) == 0) {
        return percent + (draft.depth == 1 && !draft_solves(draft) ? MARGIN_FRONTIER_EXTRA : 0);
    }
    return percent + (draft_solves(draft)
                          ? STATIC_EXTRA_SOLVE
                          : STATIC_EXTRA_MIDGAME +
                                STATIC_GROWTH * int_max(draft.depth - STATIC_GROWTH_DEPTH, 0));
}

/* Returns the least that a cut would claim: what the window asks, rounded outwards in a solve to a
 * score that can occur. */
static Score claim_of_cut(const Context *context, const Node *node, bool high)
{
    const Score step =
        draft_solves(node->draft) ? geometry_margin_step(&context->geometry) * SCORE_DISC : 1;
    const Score origin = 2 * SCORE_INFINITE; /* Keeps the division off negative numbers. */
    return (node->alpha + origin) / step * step - origin + (high ? step : 0);
}

/* No cut may claim a wipe-out, nor favour a mover who is close to suffering one: one more ply
 * lets wipe_out_prove() check each of its moves. */
static bool is_too_risky(const Context *context, const Node *node, bool high)
{
    return (high ? node->best : -node->best) >= context_best_possible(context) ||
           (high && wipe_out_threatens(context, node->board.player, WIPE_OUT_MOVER_DISCS));
}

/* Returns how far `score` lies past `bound`, on the side that `high` says. */
static Score excess_over(Score score, Score bound, bool high)
{
    return high ? score - bound - 1 : bound - score;
}

/* Returns how far the static score clears its `margin`; below 0 if it does not. Where the call is
 * close and stands for a deep search, the second view is worth its cost. */
static Score static_excess(Context *context, Node *node, bool high, Score margin)
{
    const Score bound = high ? node->alpha + margin : node->alpha - margin;
    if (!draft_solves(node->draft) && tuning_probe_depth(node->draft) > 0) {
        node->estimate =
            estimates_get(&context->estimates, node->board, node->draft.empties,
                          bound - CUT_SECOND_VIEW_MARGIN, bound + CUT_SECOND_VIEW_MARGIN)
                .score;
    }
    return excess_over(node->estimate, bound, high);
}

/* The same for a shallow search. */
static Score probe_excess(Context *context, const Node *node, bool high, Score margin)
{
    const int32_t depth = tuning_probe_depth(node->draft);
    const Score bound = high ? node->alpha + margin : node->alpha - margin;
    if (depth == 0 || 100 * excess_over(node->estimate, node->alpha, high) < margin * PROBE_GATE ||
        (high ? bound : -bound) >= context_best_possible(context)) {
        return -1;
    }
    assert(depth < node->draft.depth);
    const Draft probe = draft_make(node->draft.empties, depth, SELECTIVITY_73);
    return excess_over(search_null_window(context, node->board, node->estimate, probe, bound),
                       bound, high);
}

bool probcut_cutoff(Context *context, Node *node)
{
    assert(node->draft.selectivity != SELECTIVITY_NONE && node->beta == node->alpha + 1);
    const Geometry *const geometry = &context->geometry;
    const Draft draft = node->draft;
    const Score most = context_best_possible(context);
    if (node->alpha >= most || node->beta <= -most) {
        node->best = node->alpha > 0 ? most : -most;
        return true; /* A wipe-out has been found, and nothing beats it. */
    }
    if (node->estimate == ESTIMATE_NONE && draft.depth == 1) {
        return false;
    }
    const StaticScore guess = estimates_get(&context->estimates, node->board, draft.empties, 0, 0);
    const Sigma sigma =
        sigma_of(context->estimates.evaluator.sigmas, geometry_squares(geometry), draft);
    const bool high = guess.score > node->alpha;
    node->estimate = guess.score;
    node->best = claim_of_cut(context, node, high);
    if (sigma.from_static == 0 || is_too_risky(context, node, high)) {
        return false; /* A sigma of 0 has not been fitted. */
    }
    Score excess = static_excess(context, node, high,
                                 sigma_with_doubt(sigma.from_static, guess.doubt) *
                                     static_percent(context, draft, high) / 100);
    if (excess < 0) {
        excess = probe_excess(context, node, high,
                              sigma_with_doubt(sigma.from_probe, guess.doubt) *
                                  probe_percent(context, draft, high) / 100);
    }
    /* The cut would hold for bounds so much further too. Saying so saves searches at those. */
    if (excess > 0 && !draft_solves(draft)) {
        node->best =
            high ? int_min(node->best + excess, most - 1) : int_max(node->best - excess, 1 - most);
    }
    return excess >= 0;
}
