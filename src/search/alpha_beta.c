#include "search/alpha_beta.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "search/frontier.h"
#include "search/ordering.h"
#include "search/probcut.h"
#include "search/tuning.h"
#include "search/wipe_out.h"

/* Well under a millisecond between looks at the clock. */
enum { NODES_PER_REPORT = 2048 / BOARD_WORDS };

#ifndef NDEBUG
static bool draft_fits(const Context *context, Board board, Draft draft)
{
    const int32_t discs = bits_count(board.player) + bits_count(board.opponent);
    return draft.empties == geometry_squares(&context->geometry) - discs && draft.depth >= 0 &&
           draft.depth <= draft.empties && draft.selectivity < SELECTIVITY_COUNT;
}
#endif

static void count_node(Context *context)
{
    if (UNLIKELY(++context->endgame.nodes - context->nodes_reported >= NODES_PER_REPORT)) {
        context_report(context);
    }
}

static Score final_score(const Context *context, Board board)
{
    return board_final_margin(&context->geometry, board) * SCORE_DISC;
}

/* Returns the most whole discs that are not above `score`. */
static int32_t discs_at_most(Score score)
{
    return (score + 2 * SCORE_INFINITE) / SCORE_DISC - 2 * SCORE_INFINITE / SCORE_DISC;
}

/* Principal variation search: a later child gets an open window only once it has beaten `alpha`. */
static Score search_child(Context *context, const Node *node, int32_t index, Score alpha)
{
    const Child *const child = &node->children[index];
    const Draft below = draft_below(node->draft);
    if (node->line == NULL || index > 0) {
        const Score score =
            -search_null_window(context, child->board, child->estimate, below, -alpha - 1);
        if (score <= alpha || score >= node->beta || node->line == NULL) {
            return score;
        }
    }
    return -search_pv(context, child->board, below, -node->beta, -alpha);
}

/* Takes a child's score into the node. Returns whether it causes a beta cutoff. */
static bool accept(const Context *context, Node *node, int32_t index, Score score)
{
    node->best = int_max(node->best, score);
    if (score <= node->alpha) {
        return false;
    }
    node->best_move = node->children[index].move;
    if (node->line == NULL || score >= node->beta) {
        return true;
    }
    node->alpha = score;
    const Line *const rest = &context->lines[node->draft.empties - 1];
    node->line->moves[0] = node->best_move;
    node->line->length = 1 + rest->length;
    memcpy(node->line->moves + 1, rest->moves, (size_t)rest->length * sizeof(Square));
    return false;
}

static void search_shared_child(Worker *worker, Split *split, int32_t index)
{
    Context *const context = worker->context;
    Node *const node = split->node;
    pool_lock(split);
    const Score alpha = node->alpha;
    pool_unlock(split);

    const Score score = search_child(context, node, index, alpha);
    pool_lock(split);
    if (!pool_interrupted(worker) && !atomic_load(&split->cut) &&
        accept(context, node, index, score)) {
        pool_cut(split);
    }
    pool_unlock(split);
    if (worker != split->owner) {
        context_report(context);
    }
}

/* The split's owner searches the first child. Meanwhile helpers scout the others: they test each
 * against the score that the first is expected to get, and leave their results in the table alone,
 * as in Lazy SMP. */
static void search_first_or_scout(Worker *worker, Split *split, int32_t index)
{
    const Node *const node = split->node;
    if (index == 0) {
        search_shared_child(worker, split, 0);
        pool_lock(split);
        pool_cut(split);
        pool_unlock(split);
        return;
    }
    pool_lock(split);
    const Score bound = int_max(node->alpha, (node->alpha + node->beta) / 2 - SCOUT_MARGIN);
    pool_unlock(split);
    const Child *const child = &node->children[index];
    search_null_window(worker->context, child->board, child->estimate, draft_below(node->draft),
                       -bound - 1);
    context_report(worker->context);
}

/* The middle of an aspiration window is a good guess at the score. Beneath any other kind of split,
 * such as that of the root's moves, the threads have surer work to do. */
static bool worth_scouting(const Context *context, const Node *node)
{
    const Split *const above = context->worker->split;
    return context->worker->pool->size >= SCOUT_THREADS &&
           (above == NULL || above->task == search_first_or_scout) && node->line != NULL &&
           !draft_solves(node->draft) && node->draft.depth >= SCOUT_DEPTH &&
           node->beta - node->alpha < SCOUT_WINDOW;
}

static void share_children(Context *context, Node *node, PoolTask *task, int32_t first)
{
    Split split = {.task = task,
                   .node = node,
                   .size = node->draft.depth,
                   .next = first,
                   .end = node->child_count};
    pool_share(context->worker, &split);
}

/* Returns the highest estimate, for the mover, among the children from `first` on. */
static Score best_prospect(const Node *node, int32_t first)
{
    Score best = -SCORE_INFINITE;
    for (int32_t i = first; i < node->child_count; i++) {
        best = int_max(best, -node->children[i].estimate);
    }
    return best;
}

/* Young brothers wait: the work of helpers is wasted if a child causes a cutoff, and the first
 * child is the most likely to. */
static bool worth_sharing(const Context *context, const Node *node, int32_t index)
{
    if (context->worker->pool->size == 1 || index + 1 == node->child_count) {
        return false;
    }
    if (!draft_solves(node->draft)) {
        return (index > 0 || node->failed_before) && node->draft.depth >= MIDGAME_SPLIT_DEPTH;
    }
    if (node->draft.empties < SOLVE_SPLIT_EMPTIES) {
        return false;
    }
    if (node->children[index].estimate == ESTIMATE_NONE) {
        return index > 0 || node_trails(node, SOLVE_SPLIT_BEHIND);
    }
    const Score allowance = (index == 0 ? -SOLVE_SPLIT_BEHIND : SOLVE_SPLIT_AHEAD) +
                            (draft_is_exact(node->draft) ? 0 : SOLVE_SPLIT_SELECTIVE);
    return (index > 0 || node->line == NULL) &&
           best_prospect(node, index) <= node->alpha + allowance;
}

static void store(const Context *context, const Node *node, Score first_alpha)
{
    entries_store(&context->table, node->board,
                  (TableEntry){.lower = node->best > first_alpha ? node->best : -SCORE_INFINITE,
                               .upper = node->best < node->beta ? node->best : SCORE_INFINITE,
                               .depth = node->draft.depth,
                               .selectivity = node->draft.selectivity,
                               .move = node->best_move});
}

/* Searches the children, the table's move first, and stores the result. */
static Score search_children(Context *context, Node *node, Square table_move)
{
    assert(node->child_count > 0 && node->draft.depth > 0);
    assert(node->line != NULL || node->beta == node->alpha + 1);
    const Score first_alpha = node->alpha;
    node->best = -SCORE_INFINITE;
    node->best_move = SQUARE_NONE;

    /* The table's move often causes a cutoff, and then the others need not be sorted. */
    int32_t unsorted = ordering_promote(node, table_move) ? 1 : 0;
    const int32_t guess_at = unsorted;
    const bool scouting = unsorted == 1 && worth_scouting(context, node);
    int32_t sort_at =
        scouting || (node->failed_before && worth_sharing(context, node, 0)) ? 0 : unsorted;
    for (int32_t index = 0; index < node->child_count; index++) {
        /* Near the leaves, a move whose static score is good enough is tried before sorting too. */
        if (index == guess_at && ordering_guess(context, node, index)) {
            sort_at = ++unsorted;
        }
        if (index == sort_at) {
            ordering_sort(context, node, unsorted);
        }
        if (index == 0 && scouting) {
            share_children(context, node, search_first_or_scout, 0);
            if (pool_interrupted(context->worker) || node->best >= node->beta) {
                break;
            }
            continue;
        }
        if (index >= sort_at && worth_sharing(context, node, index)) {
            share_children(context, node, search_shared_child, index);
            break;
        }
        const Score score = search_child(context, node, index, node->alpha);
        if (pool_interrupted(context->worker) || accept(context, node, index, score)) {
            break;
        }
    }
    if (!pool_interrupted(context->worker)) {
        store(context, node, first_alpha);
    }
    return node->best;
}

static void expand(Context *context, Node *node, Bits moves)
{
    const bool in_table = node->draft.depth > (draft_solves(node->draft) ? ENDGAME_LIMIT + 1 : 2);
    node->children = context_children(context, node->draft.empties);
    node->child_count = 0;
    while (bits_any(moves)) {
        Child *const child = &node->children[node->child_count++];
        child->move = bits_take(&moves);
        child->board = board_after(&context->geometry, node->board, child->move);
        child->estimate = ESTIMATE_NONE;
    }
    for (int32_t i = 0; in_table && i < node->child_count; i++) {
        PREFETCH(entries_bucket(&context->table, node->children[i].board));
    }
}

/* Enhanced transposition cutoff: looks for a child already known to be good enough. */
static bool etc_cutoff(Context *context, Node *node)
{
    const Draft below = draft_below(node->draft);
    if (below.depth < (draft_solves(below) ? ENDGAME_LIMIT + 1 : MIDGAME_ETC_DEPTH)) {
        return false;
    }
    for (int32_t i = 0; i < node->child_count; i++) {
        TableEntry known;
        if (entries_probe(&context->table, node->children[i].board, &known) &&
            entry_serves(&known, below) && -known.upper > node->alpha) {
            node->best = -known.upper;
            node->best_move = node->children[i].move;
            store(context, node, node->alpha);
            return true;
        }
    }
    return false;
}

/* Each of the cutoffs sets node->best when it returns true. */
static bool stability_cutoff(const Context *context, Node *node)
{
    node->best = SCORE_DISC * board_ceiling(&context->geometry, node->board, node->draft.empties,
                                            discs_at_most(node->alpha));
    return node->best <= node->alpha;
}

/* Without a cutoff, it may still give the move to try first. */
static bool table_cutoff(const Context *context, Node *node, Square *table_move)
{
    TableEntry known;
    if (node->draft.depth < 2 || !entries_probe(&context->table, node->board, &known)) {
        return false;
    }
    /* A midgame search stores the best move, which is seldom the one with the cheapest proof. It
     * saves a third of a selective solve, but costs a little in the exact one that inherits it. */
    const bool for_proof =
        draft_solves(node->draft) && (context->proving || draft_is_exact(node->draft));
    if (!for_proof || known.depth >= node->draft.depth) {
        *table_move = known.move;
    }
    node->failed_before = !draft_solves(node->draft) &&
                          known.depth >= node->draft.depth - MIDGAME_SPLIT_RECENT &&
                          known.upper <= node->alpha + MIDGAME_SPLIT_SLACK;
    node->best = known.lower > node->alpha ? known.lower : known.upper;
    return entry_serves(&known, node->draft) &&
           (known.lower > node->alpha || known.upper <= node->alpha);
}

static bool wipe_out_cutoff(Context *context, Node *node)
{
    return wipe_out_threatens(context, node->board.opponent, WIPE_OUT_LOOK_DISCS) &&
           wipe_out_prove(context, node);
}

/* A rout is an ending whose static score lies far from the bound. Almost any move of the leader is
 * then good enough, so ordering by the evaluation would not repay its cost. */
static bool is_rout(const Node *node)
{
    return node->draft.empties <= ENDGAME_ROUT_LIMIT && node->estimate != ESTIMATE_NONE &&
           abs(node->estimate - node->alpha) >
               tuning_rout_lead(node->draft.empties - ENDGAME_LIMIT);
}

static Score solve_rout(Context *context, const Node *node)
{
    return SCORE_DISC * endgame_solve_rout(&context->endgame, node->board, node->draft.empties,
                                           discs_at_most(node->alpha),
                                           node->estimate > node->alpha);
}

static Score solve_in_the_endgame(Context *context, Node *node)
{
    if (node->estimate != ESTIMATE_NONE && node->draft.selectivity != SELECTIVITY_NONE &&
        probcut_cutoff(context, node)) {
        return node->best;
    }
    return is_rout(node)
               ? solve_rout(context, node)
               : SCORE_DISC * endgame_solve(&context->endgame, node->board, node->draft.empties,
                                            discs_at_most(node->alpha));
}

Score search_null_window(Context *context, Board board, Score estimate, Draft draft, Score alpha)
{
    assert(draft_fits(context, board, draft));
    assert(alpha >= -SCORE_INFINITE - 1 && alpha <= SCORE_INFINITE);
    Node node = {
        .board = board, .draft = draft, .estimate = estimate, .alpha = alpha, .beta = alpha + 1};

    /* is_rout() needs a static score. Move ordering usually supplies one, but not for the child
     * that the table's move leads to. */
    if (estimate == ESTIMATE_NONE && draft_solves(draft) && draft.empties >= ENDGAME_LIMIT &&
        draft.empties <= ENDGAME_ROUT_LIMIT) {
        node.estimate = estimates_get(&context->estimates, board, draft.empties, 0, 0).score;
    }

    /* The last empties have a solver of their own. */
    if (draft_solves(draft) && draft.empties <= ENDGAME_LIMIT) {
        return solve_in_the_endgame(context, &node);
    }
    count_node(context);

    /* Leaf: the static score. */
    if (draft.depth == 0) {
        return context_evaluate(context, board, draft.empties, alpha, node.beta);
    }

    /* Stability cutoff. */
    if (draft_solves(draft) && stability_cutoff(context, &node)) {
        return node.best;
    }

    /* Transposition table cutoff. */
    Square table_move = SQUARE_NONE;
    if (table_cutoff(context, &node, &table_move)) {
        return node.best;
    }

    /* Rout: a lopsided ending goes to the breadth-first solver. */
    if (draft_is_exact(draft) && is_rout(&node)) {
        node.best = solve_rout(context, &node);
        node.best_move = SQUARE_NONE;
        store(context, &node, alpha);
        return node.best;
    }

    /* Pass, or the end of the game. */
    const Bits moves = board_moves(&context->geometry, board);
    if (UNLIKELY(!bits_any(moves))) {
        return context_goes_on_after_pass(context, board)
                   ? -search_null_window(context, board_passed(board), ESTIMATE_NONE, draft,
                                         -alpha - 1)
                   : final_score(context, board);
    }

    /* Multi-ProbCut, after a check for a wipe-out that the evaluation would miss. */
    if (draft.selectivity != SELECTIVITY_NONE &&
        (wipe_out_cutoff(context, &node) || probcut_cutoff(context, &node))) {
        return node.best;
    }

    /* Frontier node: the children are leaves. */
    if (draft.depth == 1) {
        return frontier_search(context, board, moves, draft.empties, alpha, node.beta, &table_move);
    }

    /* Enhanced transposition cutoff, then move ordering and the move loop. */
    expand(context, &node, moves);
    return etc_cutoff(context, &node) ? node.best : search_children(context, &node, table_move);
}

/* Takes no score inside the window from the table, so that the line is always whole. */
Score search_pv(Context *context, Board board, Draft draft, Score alpha, Score beta)
{
    assert(draft_fits(context, board, draft));
    assert(alpha >= -SCORE_INFINITE && alpha < beta && beta <= SCORE_INFINITE);
    Line *const line = &context->lines[draft.empties];
    line->length = 0;
    count_node(context);

    /* Leaf: the static score. */
    if (draft.depth == 0 && draft.empties > 0) {
        return context_evaluate(context, board, draft.empties, alpha, beta);
    }

    /* Pass, or the end of the game. */
    const Bits moves = board_moves(&context->geometry, board);
    if (!bits_any(moves)) {
        return context_goes_on_after_pass(context, board)
                   ? -search_pv(context, board_passed(board), draft, -beta, -alpha)
                   : final_score(context, board);
    }
    Node node = {.board = board,
                 .draft = draft,
                 .estimate = ESTIMATE_NONE,
                 .alpha = alpha,
                 .beta = beta,
                 .line = line};
    if (draft.selectivity != SELECTIVITY_NONE && wipe_out_cutoff(context, &node)) {
        return node.best;
    }

    /* Frontier node: the children are leaves. */
    if (draft.depth == 1 && !draft_solves(draft)) {
        line->length = 1;
        return frontier_search(context, board, moves, draft.empties, alpha, beta, &line->moves[0]);
    }

    /* Transposition table cutoff, in a solve. */
    TableEntry known = {.move = SQUARE_NONE};
    if (entries_probe(&context->table, board, &known) && draft_solves(draft) &&
        entry_serves(&known, draft) && (known.lower >= beta || known.upper <= alpha)) {
        return known.lower >= beta ? known.lower : known.upper;
    }

    /* Move ordering and the move loop. */
    expand(context, &node, moves);
    return search_children(context, &node, known.move);
}
