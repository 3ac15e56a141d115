#include "search/ordering.h"

#include <assert.h>

#include "search/alpha_beta.h"
#include "search/history.h"
#include "search/tuning.h"

#ifdef ENDGAME_HAS_FORECASTS
#include "search/standard/look_ahead.h"
#endif

/* Returns how deep a search should judge the children; 0 for their static scores. */
static int32_t look_depth(const Node *node)
{
    const Draft draft = node->draft;
    const int32_t excess = draft.empties - SOLVE_LOOK_EMPTIES;
    return !draft_solves(draft) || excess < 0 ? 0 : int_min(1 + excess / SOLVE_LOOK_STEP, 8);
}

static NEVER_INLINE void estimate_children(Context *context, const Node *node, int32_t first)
{
    Child *const children = node->children + first;
    const int32_t count = node->child_count - first;
    Board boards[BOARD_SQUARES];
    StaticScore scores[BOARD_SQUARES];
    for (int32_t i = 0; i < count; i++) {
        boards[i] = children[i].board;
    }
    context_one_view_all(context, boards, count, node->draft.empties - 1, scores);
    for (int32_t i = 0; i < count; i++) {
        children[i].estimate = scores[i].score;
    }
}

/* Returns the value of a child to the node's mover. */
static Score judge(Context *context, const Node *node, const Child *child, int32_t depth)
{
    if (depth == 0) {
        return -child->estimate;
    }
    const int32_t empties = node->draft.empties - 1;
    const Score low = int_max(node->alpha - SOLVE_LOOK_BELOW, -SCORE_INFINITE);
    const Score high = int_min(node->beta + SOLVE_LOOK_ABOVE, SCORE_INFINITE);
    return -search_pv(context, child->board, draft_make(empties, depth, SELECTIVITY_73), -high,
                      -low);
}

/* A proof must answer every reply, so its size follows their number. Any move that clears the bound
 * will do, so a lead counts for less once it is safe. */
static int32_t proof_cost(const Context *context, const Node *node, Board child, Score value)
{
    const Geometry *const geometry = &context->geometry;
    const Bits replies = board_moves(geometry, child);
    const int32_t count = bits_count(replies);
    const Score surplus = int_max(value - node->beta - SOLVE_SAFE_LEAD, 0);
    return SOLVE_REPLY_COST * count / (count + SOLVE_REPLY_KNEE) +
           SOLVE_CORNER_COST * bits_count(bits_and(replies, geometry_prizes(geometry))) +
           SOLVE_POTENTIAL_COST * board_potential_mobility(geometry, child) - value +
           surplus * (16 - SOLVE_SURPLUS_SHARE) / 16;
}

static void weigh_children(Context *context, Node *node, int32_t first)
{
    const bool solving = draft_solves(node->draft);
    const bool hopeless = draft_is_exact(node->draft) && node_trails(node, SOLVE_HOPELESS);
#ifdef ENDGAME_HAS_FORECASTS
    if (solving && !hopeless && node->line == NULL) {
        look_ahead_weigh(context, node, first);
        return;
    }
#endif
    /* Only the principal variation comes here with so few empties. */
    const bool too_small = solving && node->draft.empties <= ENDGAME_LIMIT;
    const bool by_replies = hopeless || too_small;
    const int32_t depth = look_depth(node);
    if (depth == 0 && !by_replies) {
        estimate_children(context, node, first);
    }
    for (int32_t i = first; i < node->child_count; i++) {
        Child *const child = &node->children[i];
        if (hopeless) {
            /* The node's own score is an upper bound for each of its moves. */
            child->estimate = -node->estimate;
        }
        const Score value = by_replies ? 0 : judge(context, node, child, depth);
        if (solving) {
            child->cost = proof_cost(context, node, child->board, value);
        } else if (node->draft.depth > 2) {
            child->cost =
                MIDGAME_REPLY_COST * bits_count(board_moves(&context->geometry, child->board)) -
                value;
        } else {
            child->cost = -value;
        }
    }
}

static_assert(GUESS_DEPTH < (int32_t)MIDGAME_SPLIT_DEPTH, "a shared node must be sorted");

bool ordering_guess(Context *context, Node *node, int32_t first)
{
    const Draft draft = node->draft;
    const int32_t count = node->child_count - first;
    if (draft.depth > GUESS_DEPTH || draft_solves(draft) || node->line != NULL || count < 2 ||
        node_trails(node, GUESS_BEHIND)) {
        return false;
    }
    Child *const children = node->children + first;
    int32_t *const history = history_at(context, draft.empties);
    int32_t keys[BOARD_SQUARES];
    for (int32_t i = 0; i < count; i++) {
        keys[i] = history_key(history, children[i].move, i);
    }
    for (int32_t tried = 0; tried < count; tried++) {
        Child *const found = &children[history_take_best(keys, count - tried)];
        Child child = *found;
        child.estimate =
            estimates_get(&context->estimates, child.board, draft.empties - 1, 0, 0).score;
        if (-child.estimate > node->alpha + GUESS_LEAD) {
            history_raise(history, child.move);
            *found = children[0];
            children[0] = child;
            context->endgame.nodes += (uint64_t)tried + 1;
            return true;
        }
        history_lower(history, child.move);
    }
    return false; /* The sort will find these scores remembered, and count them as nodes. */
}

void ordering_sort(Context *context, Node *node, int32_t first)
{
    Child *const children = node->children;
    if (first + 1 >= node->child_count) {
        return;
    }
    weigh_children(context, node, first);
    for (int32_t i = first + 1; i < node->child_count; i++) {
        const Child child = children[i];
        int32_t place = i;
        for (; place > first && children[place - 1].cost > child.cost; place--) {
            children[place] = children[place - 1];
        }
        children[place] = child;
    }
}
