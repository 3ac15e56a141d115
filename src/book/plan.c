#include "book/plan.h"

#include <math.h>
#include <stdlib.h>

#include "base/random.h"
#include "book/reach.h"

enum {
    BEST_PLAY_WEIGHT = 16, /* The best lines give the book its values, so they count for more. */
    EXTRA_EFFORT_MAX = 8,
    DEEPENING_EFFORT = 2, /* A leaf is searched again only with this much more effort. */
    /* Until the book has this many for each shard, all grow alike, to have leaves to share out. */
    TRUNK_POSITIONS = 100,
};

/* A leaf that trails by so many discs matters less by a factor of e. */
static const double LEAF_RELEVANCE_DISCS = 2;

typedef struct {
    Board board; /* A key. */
    float priority;
    float importance; /* Decides the effort. */
    bool is_ours;     /* This shard takes it, whichever one its board belongs to. */
} Candidate;

typedef struct {
    const Book *book;
    Step step;
    const BookSearch *search;
    Shard shard;
    Candidate *candidates;
    size_t count;
} Planner;

static bool is_shared_out(const Planner *planner)
{
    return planner->shard.count > 1 &&
           planner->book->count / TRUNK_POSITIONS >= planner->shard.count;
}

static bool falls_to_us(const Planner *planner, Board board)
{
    return !is_shared_out(planner) ||
           shard_holds(planner->shard, random_stream(board.player, board.opponent).state);
}

static double importance_of(Reach reach)
{
    return reach_total(reach) + (BEST_PLAY_WEIGHT - 1) * reach_of_best_play(reach);
}

/* The newest positions of a book have a reach of about one over its size. A search's nodes grow
 * with the square root of its importance, which keeps the mean cost of a position the same at every
 * size. */
static int32_t effort_for(const Planner *planner, double importance)
{
    const double extra = log2(fmax(importance * (double)planner->book->count, 1)) / 2;
    return int_min(planner->search->effort + int_min((int32_t)extra, EXTRA_EFFORT_MAX),
                   LEAF_EFFORT_MAX);
}

static bool deserves_deepening(const Planner *planner, const BookNode *node, double importance)
{
    const int32_t depth_max = planner->search->depth_max;
    return importance * (double)planner->book->count >= 1 &&
           effort_for(planner, importance) >= node_effort(node) + DEEPENING_EFFORT &&
           (depth_max == 0 || book_draft_depth(node->leaf_draft) < depth_max);
}

static void consider(const BookNode *node, const BookMoves *moves, Reach here, Reach leaf,
                     void *context)
{
    Planner *const planner = context;
    const bool is_open = moves->leaf != NULL && !book_draft_is_exact(node->leaf_draft);
    const Score lag = moves->count > 0 && node->leaf_move != LEAF_NONE
                          ? int_max(moves->moves[0].score - node->leaf_score, 0)
                          : 0;
    const double importance =
        importance_of(here) * exp(-score_in_discs(lag) / LEAF_RELEVANCE_DISCS);
    Candidate candidate = {node->board, (float)importance, (float)importance,
                           (node->effort & NODE_OF_SHARD) != 0 || planner->step == STEP_REPAIR};
    const bool wanted = planner->step == STEP_REPAIR ? book_moves_lack_leaf(moves)
                        : planner->step == STEP_DEEPEN
                            ? is_open && deserves_deepening(planner, node, importance)
                            : is_open;
    if (!wanted) {
        return;
    }
    if (planner->step == STEP_EXPAND) {
        candidate.board = key_of(key_after(node->board, moves->leaf->square)).board;
        candidate.priority = (float)reach_total(leaf);
        candidate.importance = (float)importance_of(leaf);
    }
    if (candidate.is_ours || falls_to_us(planner, candidate.board)) {
        planner->candidates[planner->count++] = candidate;
    }
}

static int by_priority(const void *one, const void *other)
{
    const Candidate *const a = one;
    const Candidate *const b = other;
    return a->priority != b->priority ? (a->priority < b->priority ? 1 : -1)
                                      : key_compare(a->board, b->board);
}

static int by_board(const void *one, const void *other)
{
    const int order =
        key_compare(((const Candidate *)one)->board, ((const Candidate *)other)->board);
    return order != 0 ? order : by_priority(one, other);
}

static int by_effort(const void *one, const void *other)
{
    const LeafTask *const a = one;
    const LeafTask *const b = other;
    return a->effort != b->effort ? b->effort - a->effort
                                  : key_compare(a->node.board, b->node.board);
}

/* Sorts by priority. Leaves that transpose into one position become one candidate. */
static void rank_candidates(Planner *planner)
{
    Candidate *const all = planner->candidates;
    qsort(all, planner->count, sizeof *all, by_board);
    size_t kept = 0;
    for (size_t i = 0; i < planner->count; i++) {
        if (kept > 0 && key_equal(all[kept - 1].board, all[i].board)) {
            all[kept - 1].priority += all[i].priority;
            all[kept - 1].importance += all[i].importance;
        } else {
            all[kept++] = all[i];
        }
    }
    planner->count = kept;
    qsort(all, kept, sizeof *all, by_priority);
}

LeafTask plan_task(const Book *book, BookNode node, int32_t effort)
{
    BookMoves moves;
    book_node_moves(book, &node, &moves);
    return (LeafTask){node, moves.unlinked, effort, !moves.all_linked};
}

static bool write_tasks(const Planner *planner, size_t most, Plan *out, Error *error)
{
    const size_t count = planner->count < most ? planner->count : most;
    *out = (Plan){calloc(count + 1, sizeof *out->tasks), count};
    if (out->tasks == NULL) {
        return FAIL_MEMORY(error);
    }
    for (size_t i = 0; i < count; i++) {
        const Candidate *const candidate = &planner->candidates[i];
        const BookNode *const old = book_find(planner->book, candidate->board);
        BookNode node = old != NULL ? *old : node_create(candidate->board);
        if (old == NULL && is_shared_out(planner)) {
            node.effort = NODE_OF_SHARD;
        }
        out->tasks[i] =
            plan_task(planner->book, node, effort_for(planner, (double)candidate->importance));
    }
    qsort(out->tasks, count, sizeof *out->tasks, by_effort);
    return true;
}

bool plan_step(const Book *book, Step step, const BookSearch *search, Shard shard, size_t most,
               Plan *out, Error *error)
{
    Planner planner = {book, step, search, shard, calloc(book->count + 1, sizeof(Candidate)), 0};
    if (planner.candidates == NULL) {
        return FAIL_MEMORY(error);
    }
    if (step == STEP_EXPAND && book_root(book) == NULL) {
        planner.candidates[planner.count++] = (Candidate){key_of(key_start()).board, 1, 0, true};
    }
    bool planned = reach_visit(book, consider, &planner, error);
    if (planned) {
        rank_candidates(&planner);
        planned = write_tasks(&planner, most, out, error);
    }
    free(planner.candidates);
    return planned;
}
