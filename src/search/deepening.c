#include "search/deepening.h"

#include <math.h>

#include "platform/time.h"
#include "search/separation.h"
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

/* Steps of two keep to the parity of the depth limit, so that the last one lands on it. */
static int32_t next_depth(int32_t depth, const SearchRequest *request)
{
    const bool in_step = depth >= tuning_of(&request->rules)->pace->double_step_depth &&
                         depth % 2 == request->limits.depth % 2;
    return depth + (request->exact_only || in_step ? 2 : 1);
}

/* Returns the iteration after `draft`. Its depth is past the limit if there is to be none. */
static Draft next_draft(Draft draft, const SearchRequest *request)
{
    const int32_t empties = draft.empties;
    if (draft_solves(draft)) {
        return draft_make(empties, empties,
                          useful_selectivity(&request->rules, draft.selectivity + 1, empties));
    }
    const int32_t depth = next_depth(draft.depth, request);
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

/* What lasts from one iteration to the next. */
typedef struct {
    Root *root;
    const SearchRequest *request;
    Budget budget;
    double start_s;
    int32_t wanted;
    Contest contest;
    bool separating;
    Score bar;
} Deepening;

/* Returns whether the part of the search that scores the two best moves is over. Under a limit of
 * nodes the time plays no part, so that games can be repeated. */
static bool time_to_separate(const Deepening *deepening, Draft draft)
{
    const double node_limit = (double)deepening->request->limits.nodes;
    const double planned_s = budget_planned_s(&deepening->budget);
    const double part = SEPARATION_PERCENT / 100.0;
    return draft.depth >= SEPARATION_DEPTH &&
           (node_limit > 0 ? (double)atomic_load(&deepening->root->pool->nodes) >= node_limit * part
                           : time_now_s() - deepening->start_s >= planned_s * part);
}

/* Returns whether there is time for another iteration, and sets its deadline. */
static bool allot_time(const Deepening *deepening)
{
    const double allowance_s = budget_allowance_s(&deepening->budget, deepening->contest);
    const double limit_s =
        fmin(deepening->budget.limit_s, allowance_s * deepening->budget.pace->overrun / 100);
    deepening->root->pool->limits.deadline_s = deepening->start_s + limit_s;
    return time_now_s() - deepening->start_s < fmin(allowance_s, limit_s);
}

/* Runs one iteration, and returns whether it was finished. */
static bool iterate(Deepening *deepening, Draft draft)
{
    Root *const root = deepening->root;
    Contest *const contest = &deepening->contest;
    const SearchRequest *const request = deepening->request;
    const RootMove *const best = root->ranking[0];

    /* Whoever limits the depth is given the score at that depth. */
    const bool choosing =
        request->move_only && request->limits.depth == 0 && root->count > 1 && !draft_solves(draft);
    if (choosing && !deepening->separating && time_to_separate(deepening, draft)) {
        deepening->separating = true;
        deepening->bar = separation_first_bar(root);
    }
    bool as_expected;
    if (choosing && deepening->separating) {
        as_expected = separation_iterate(root, draft, &deepening->bar) == 1;
        if (!atomic_load(&root->pool->stopped) && root_is_decided(root, 1)) {
            root_iterate(root, draft, 1); /* For the wipe-out's line. */
        }
    } else {
        const int32_t scored = choosing ? 2 : int_min(deepening->wanted, root->count);
        root_iterate(root, draft, scored);
        as_expected = root->ranking[0] == best;
        contest->lead = scored > 1 ? root_lead(root) : contest->lead;
    }
    contest->steady = root->ranking[0] == best ? contest->steady + 1 : 0;
    contest->unrest += ((as_expected ? 0 : 1) - contest->unrest) * CLOCK_UNREST_PERCENT / 100;
    return !atomic_load(&root->pool->stopped);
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
                                      .stop = request->stop};
    const bool no_choice = limits->clock.running && root->count == 1;

    Deepening deepening = {root, request, budget, start_s, .wanted = wanted};
    SearchResult result = {.lines = root->lines};
    while (finished) {
        if (request->progress != NULL || request->whole_iterations) {
            result = result_so_far(root, wanted, true, start_s);
        }
        if (request->progress != NULL) {
            request->progress(&result, request->context);
        }
        if (draft_is_exact(draft) || root_is_decided(root, wanted) || no_choice ||
            !allot_time(&deepening)) {
            break;
        }
        draft = next_draft(draft, request);
        if (limits->depth > 0 && draft.depth > limits->depth) {
            break;
        }
        finished = iterate(&deepening, draft);
    }

    result = request->whole_iterations ? result_of(root, result.line_count, start_s)
                                       : result_so_far(root, wanted, finished, start_s);
    if (request->exact_only && !result.lines[0].exact) {
        result.line_count = 0;
    }
    return result;
}
