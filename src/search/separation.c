#include "search/separation.h"

#include <assert.h>

#include "search/tuning.h"

/* One test of the moves against a bar. */
typedef struct {
    Root *root;
    Draft draft;
    Score bar;
    int32_t cleared; /* How many have been found to clear it. */
} Round;

Score separation_first_bar(const Root *root)
{
    return root->ranking[0]->score - 1 - int_min(root_lead(root) / 2, SEPARATION_FIRST_GAP_MAX);
}

/* A second move that clears the bar ends the round, since the bar must then rise. */
static void test_against_bar(Worker *worker, Split *split, int32_t index)
{
    Round *const round = split->node;
    RootMove *const move = round->root->ranking[index];
    if (move->upper <= round->bar) {
        return;
    }
    const Score bound = move->lower > round->bar
                            ? move->lower
                            : root_test_move(round->root, worker, move, round->draft, round->bar);
    pool_lock(split);
    if (!pool_interrupted(worker) && !atomic_load(&split->cut)) {
        if (bound > round->bar) {
            move->lower = bound;
            move->score = int_max(move->score, bound);
            round->cleared++;
        } else {
            move->upper = bound;
            move->score = int_min(move->score, bound);
        }
        if (round->cleared == 2) {
            pool_cut(split);
        }
    }
    pool_unlock(split);
}

/* Moves those that cleared `bar` to the front, and keeps their order. */
static void promote(Root *root, Draft draft, Score bar)
{
    int32_t place = 0;
    for (int32_t index = 0; index < root->count; index++) {
        if (root->ranking[index]->lower > bar) {
            root->ranking[index]->draft = draft;
            root_move_up(root, index, place++);
        }
    }
}

/* Returns the most that any move from place `first` on may score. */
static Score ceiling_from(const Root *root, int32_t first)
{
    Score most = -SCORE_INFINITE;
    for (int32_t index = first; index < root->count; index++) {
        most = int_max(most, root->ranking[index]->upper);
    }
    return most;
}

int32_t separation_iterate(Root *root, Draft draft, Score *bar)
{
    assert(root->count >= 2 && !draft_solves(draft));
    const Score most = rules_squares(&root->rules) * SCORE_DISC;
    for (int32_t index = 0; index < root->count; index++) {
        root->ranking[index]->lower = -SCORE_INFINITE;
        root->ranking[index]->upper = SCORE_INFINITE;
    }
    Score low = -SCORE_INFINITE; /* Two moves score at least this, */
    Score high = SCORE_INFINITE; /* and none more than this. */
    for (int32_t rounds = 1, step = SEPARATION_STEP;; rounds++, step = int_min(2 * step, most)) {
        Round round = {root, draft, *bar, 0};
        Split split = {
            .task = test_against_bar, .node = &round, .size = draft.depth, .end = root->count};
        pool_share(&root->pool->workers[0], &split);
        const bool stopped = atomic_load(&root->pool->stopped);
        if (!stopped || root->ranking[0]->upper <= *bar) {
            promote(root, draft, *bar);
        }
        if (stopped) {
            return 0;
        }
        const Score floor = root->ranking[0]->lower;
        const Score ceiling = ceiling_from(root, 1);
        if (floor + SEPARATION_TOLERANCE >= ceiling) {
            *bar = (floor + ceiling - 1) / 2;
            return rounds;
        }
        if (round.cleared == 0) {
            high = ceiling_from(root, 0);
        } else {
            low = int_min(floor, root->ranking[1]->lower);
        }
        *bar = low == -SCORE_INFINITE   ? int_max(high - step, -most - 1)
               : high == SCORE_INFINITE ? int_min(low + step, most)
                                        : low + (high - low) / 2;
    }
}
