#include "judge.h"

#include "eval/shipped.h"
#include "search/tuning.h"

enum { TABLE_MIB = 256, TABLE_BYTES_PER_NODE = 8, FIRST_DEPTH = 1, DEPTH_STEP = 2 };

bool move_judge_create(MoveJudge *judge, int64_t nodes, const atomic_bool *stop)
{
    const Rules rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    const int64_t useful_nodes = ((int64_t)TABLE_MIB << 20) / TABLE_BYTES_PER_NODE;
    const size_t bytes =
        (size_t)(nodes < useful_nodes ? nodes : useful_nodes) * TABLE_BYTES_PER_NODE;
    *judge = (MoveJudge){.nodes = nodes, .stop = stop};
    if (!analyst_create(&judge->analyst, weights_shipped(), &rules, bytes)) {
        return false;
    }
    searcher_configure(judge->analyst.searcher, (SearchResources){1, TABLE_MIB, ISA_AUTO});
    analyst_forget(&judge->analyst);
    return judge->analyst.pool != NULL;
}

static Draft next_draft(Draft draft)
{
    if (draft_solves(draft)) {
        return draft_make(draft.empties, draft.empties, draft.selectivity + 1);
    }
    const int32_t depth = draft.depth + DEPTH_STEP;
    return draft_make(draft.empties, depth > draft.empties - PLAY_DEPTH_GAP ? draft.empties : depth,
                      SELECTIVITY_94);
}

static bool has_reached(Draft draft, Draft goal)
{
    return draft.depth >= goal.depth && draft.selectivity >= goal.selectivity;
}

bool move_judge_score(MoveJudge *judge, Trial *trial, Square move)
{
    const bool has_draft =
        trial->nodes >= judge->nodes || (trial->nodes > 0 && draft_is_exact(trial->draft));
    if (has_draft && trial->judged[move]) {
        return true;
    }
    Analyst *const analyst = &judge->analyst;
    Position after = trial->position;
    position_play(&analyst->rules, &after, move);
    const int32_t empties = position_empties(&analyst->rules, &after);
    const Draft goal = has_draft ? trial->draft : draft_make(empties, empties, SELECTIVITY_NONE);

    analyst_forget(analyst);
    Draft reached = draft_make(empties, int_min(FIRST_DEPTH, empties), SELECTIVITY_94);
    Score score = analyst_search(analyst, &after, reached, 0);
    analyst->pool->limits.nodes = has_draft ? UINT64_MAX : (uint64_t)judge->nodes;
    analyst->pool->limits.stop = judge->stop;
    while (!has_reached(reached, goal)) {
        const Score deeper = analyst_search(analyst, &after, next_draft(reached), score);
        if (pool_interrupted(&analyst->pool->workers[0])) {
            break;
        }
        reached = next_draft(reached);
        score = deeper;
    }
    if (atomic_load(judge->stop)) {
        return false;
    }
    if (!has_draft) {
        *trial = (Trial){.position = trial->position, .nodes = judge->nodes, .draft = reached};
    }
    trial->judged[move] = true;
    trial->scores[move] = -score;
    return true;
}
