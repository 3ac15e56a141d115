#include "search/deepening.h"

#include "platform/time.h"
#include "search/tuning.h"

/* Returns the first selectivity from `selectivity` up that saves more than it costs. */
static Selectivity useful_selectivity(const Rules *rules, Selectivity selectivity, int32_t empties)
{
    while (selectivity < SELECTIVITY_NONE &&
           empties < tuning_of(rules)->selective_from[selectivity]) {
        selectivity++;
    }
    return selectivity;
}

/* Returns the iteration after `draft`. Its depth is past the limit if there is to be none. */
static Draft next_draft(Draft draft, const SearchRequest *request)
{
    const int32_t empties = draft.empties;
    if (draft_solves(draft)) {
        return draft_make(empties, empties,
                          useful_selectivity(&request->rules, draft.selectivity + 1, empties));
    }
    const int32_t depth = draft.depth + (request->exact_only ? 2 : 1);
    const int32_t gap = request->exact_only ? SOLVE_DEPTH_GAP : PLAY_DEPTH_GAP;
    const bool may_solve = request->limits.depth == 0 || request->limits.depth >= empties;
    return may_solve && depth > empties - gap
               ? draft_make(empties, empties,
                            useful_selectivity(&request->rules, SELECTIVITY_73, empties))
               : draft_make(empties, depth, SELECTIVITY_73);
}

static SearchResult result_of(const Root *root, int32_t line_count, double start_s)
{
    return (SearchResult){.lines = root->lines,
                          .line_count = line_count,
                          .nodes = atomic_load(&root->pool->nodes),
                          .seconds = time_now_s() - start_s};
}

static SearchResult result_so_far(Root *root, int32_t wanted, bool finished, double start_s)
{
    return result_of(root, root_write_lines(root, wanted, finished), start_s);
}

SearchResult deepening_run(Root *root, const SearchRequest *request, Budget budget, double start_s)
{
    const SearchLimits *const limits = &request->limits;
    const int32_t wanted = root->passed ? 1 : int_max(request->line_count, 1);
    if (root->count == 0) {
        return result_so_far(root, 1, true, start_s);
    }

    /* The first iteration ranks every move, under no limit, so there is always one to play. */
    Draft draft =
        draft_make(root->empties, 1, root->empties == 1 ? SELECTIVITY_NONE : SELECTIVITY_73);
    bool finished = root_iterate(root, draft, root->count);
    root->pool->limits = (PoolLimits){.nodes = limits->nodes > 0 ? limits->nodes : UINT64_MAX,
                                      .deadline_s = start_s + budget.limit_s,
                                      .stop = request->stop};
    const bool no_choice = limits->clock.running && root->count == 1;

    SearchResult result = {.lines = root->lines};
    for (int32_t steady = 0; finished;) {
        if (request->progress != NULL || request->whole_iterations) {
            result = result_so_far(root, wanted, true, start_s);
        }
        if (request->progress != NULL) {
            request->progress(&result, request->context);
        }
        if (draft_is_exact(draft) || root_is_decided(root, wanted) || no_choice ||
            !budget_allows_iteration(&budget, time_now_s() - start_s, steady,
                                     root_other_move_share(root))) {
            break;
        }
        const Draft next = next_draft(draft, request);
        if (limits->depth > 0 && next.depth > limits->depth) {
            break;
        }
        const RootMove *const best = root->ranking[0];
        draft = next;
        finished = root_iterate(root, draft, int_min(wanted, root->count));
        steady = root->ranking[0] == best ? steady + 1 : 0;
    }

    result = request->whole_iterations ? result_of(root, result.line_count, start_s)
                                       : result_so_far(root, wanted, finished, start_s);
    if (request->exact_only && !result.lines[0].exact) {
        result.line_count = 0;
    }
    return result;
}
