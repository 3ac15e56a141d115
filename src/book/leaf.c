#include "book/leaf.h"

#include <assert.h>
#include <math.h>

enum {
    ENOUGH_PERCENT = 70, /* Past this share of the nodes, no further iteration is begun. */
    OVERRUN_DOUBLINGS = 2,
    SOLVE_OVERRUN_DOUBLINGS = 4,
    /* Solving 20 empties takes about four times 2^20 nodes, and five more take six doublings. */
    SOLVABLE_EMPTIES = 20,
    SOLVABLE_EFFORT = 20,
};

typedef struct {
    atomic_bool *stop;
    uint64_t enough_nodes;
    bool has_enough;
    int32_t iterations;
    Square move; /* This and the rest are of the last whole iteration. */
    Score score;
    Score earlier_score;
    BookDraft draft;
    int32_t empties;
} Deepening;

int32_t leaf_effort_of(uint64_t nodes)
{
    return int_min((int32_t)lround(log2((double)nodes + 1)), LEAF_EFFORT_MAX);
}

/* Returns whether a few times the nodes of `effort` usually solve so many empty squares. */
static bool effort_solves(int32_t effort, int32_t empties)
{
    return 6 * (empties - SOLVABLE_EMPTIES) <= 5 * (effort - SOLVABLE_EFFORT);
}

bool leaf_could_solve(const SearchLimits *limits, double core_seconds, int32_t empties)
{
    /* Both figures are optimistic, since an attempt to solve that fails costs only the time of an
     * ordinary move. */
    const double nodes_per_second = 2e7;
    const int32_t spare_empties = 3;
    const double nodes =
        fmin(nodes_per_second * core_seconds, limits->nodes > 0 ? (double)limits->nodes : 0x1p62);
    return (limits->depth == 0 || limits->depth >= empties) &&
           effort_solves(leaf_effort_of((uint64_t)nodes), empties - spare_empties);
}

static BookDraft draft_of(const SearchLine *line, int32_t empties)
{
    if (line->exact) {
        return book_draft(empties, SELECTIVITY_NONE);
    }
    Selectivity selectivity = line->depth >= empties ? SELECTIVITY_99 : SELECTIVITY_73;
    while (selectivity > SELECTIVITY_73 &&
           book_certainty_percent(selectivity) > line->certainty_percent) {
        selectivity--;
    }
    return book_draft(line->depth, selectivity);
}

static void note_iteration(const SearchResult *so_far, void *context)
{
    Deepening *const search = context;
    const SearchLine *const line = &so_far->lines[0];
    if (search->has_enough) {
        return;
    }
    search->earlier_score = search->iterations++ > 0 ? search->score : line->score;
    search->move = line->moves[0];
    search->score = line->score;
    search->draft = draft_of(line, search->empties);
    if (so_far->nodes >= search->enough_nodes) {
        search->has_enough = true;
        atomic_store(search->stop, true);
    }
}

/* Scores swing from one depth to the next, so short of the end the last two are averaged. */
static Score steady_score(const Deepening *search)
{
    return book_draft_depth(search->draft) >= search->empties
               ? search->score
               : (search->score + search->earlier_score) / 2;
}

void leaf_search(Searcher *searcher, int32_t depth_max, atomic_bool *stop, LeafTask *task)
{
    BookNode *const node = &task->node;
    assert((task->moves & ~key_moves(node->board)) == 0 && task->effort <= LEAF_EFFORT_MAX);
    const int32_t empties = key_empties(node->board);
    const bool solves =
        (depth_max == 0 || depth_max >= empties) && effort_solves(task->effort, empties);
    const uint64_t nodes = UINT64_C(1) << task->effort;
    Deepening search = {.stop = stop,
                        .enough_nodes = solves ? UINT64_MAX : nodes * ENOUGH_PERCENT / 100,
                        .empties = empties};
    const SearchRequest request = {
        .rules = key_rules(),
        .position = key_position(node->board),
        .limits = {.depth = depth_max,
                   .nodes = nodes << (solves ? SOLVE_OVERRUN_DOUBLINGS : OVERRUN_DOUBLINGS)},
        .exact_only = solves,
        .only = {{task->moves}},
        .stop = stop,
        .progress = note_iteration,
        .context = &search};
    searcher_forget(searcher);
    const SearchResult result = searcher_run(searcher, &request);
    if (search.iterations == 0 || (atomic_load(stop) && !search.has_enough)) {
        return;
    }
    /* An old leaf that is still one of the moves gives way only to a search as deep. */
    const Square old = node_leaf(node);
    const bool old_stands =
        old < KEY_SQUARES ? (task->moves & bits_of(old)) != 0 : old == SQUARE_PASS;
    if (!old_stands) {
        node_set_next_leaf(node, search.move, steady_score(&search), search.draft);
    } else if (search.draft >= node->leaf_draft) {
        node_set_leaf(node, search.move, steady_score(&search), search.draft);
    }
    const bool held_back = book_draft_depth(search.draft) == depth_max;
    const int32_t effort =
        held_back ? int_min(leaf_effort_of(result.nodes), task->effort) : task->effort;
    node->effort = (uint8_t)((node->effort & NODE_FLAGS) | effort);
    task->needs_search = false;
}
