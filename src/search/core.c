/* core.c - turns positions into boards, for one variant. */
#include "search/core.h"

#include <string.h>

#include "search/alpha_beta.h"

static void prepare(Worker *worker, const Weights *weights, const Rules *rules, const Table *table,
                    bool proving)
{
    Context *const context = worker->context;
    context->worker = worker;
    context->table = *table;
    context->proving = proving;
    context->tuning = tuning_of(rules);
    geometry_prepare(&context->geometry, rules);
    context->estimates.evaluator = evaluator_make(weights, &context->geometry, true);
    context->estimates.wipe_out = context_best_possible(context);
    context->estimates.epoch = table->first_generation;
    endgame_prepare(&context->endgame, &context->geometry, table->first_generation);
    context->nodes_reported = 0;
    memset(context->history, 0, sizeof context->history);
}

static Score null_window(Worker *worker, const Position *position, Draft draft, Score alpha)
{
    Context *const context = worker->context;
    const Board board = board_from_position(&context->geometry, position);
    const Score score = search_null_window(context, board, ESTIMATE_NONE, draft, alpha);
    context_report(context);
    return score;
}

static Score pv(Worker *worker, const Position *position, Draft draft, Score alpha, Score beta,
                Variation *line)
{
    Context *const context = worker->context;
    const Board board = board_from_position(&context->geometry, position);
    const Score score = search_pv(context, board, draft, alpha, beta);
    const Line *const found = &context->lines[draft.empties];
    line->length = found->length;
    for (int32_t i = 0; i < found->length; i++) {
        line->moves[i] = geometry_square_of(&context->geometry, found->moves[i]);
    }
    context_report(context);
    return score;
}

static StaticScore evaluate(const Weights *weights, const Rules *rules, const Position *position)
{
    Geometry geometry;
    geometry_prepare(&geometry, rules);
    const Evaluator evaluator = evaluator_make(weights, &geometry, false);
    return evaluator_score(&evaluator, board_from_position(&geometry, position),
                           position_empties(rules, position));
}

static uint64_t count_leaves(const Geometry *geometry, Board board, int32_t depth)
{
    Bits moves = board_moves(geometry, board);
    if (depth == 1) {
        return (uint64_t)int_max(bits_count(moves), 1);
    }
    if (!bits_any(moves)) {
        const Board passed = board_passed(board);
        const bool goes_on =
            geometry_allows_passes(geometry) && bits_any(board_moves(geometry, passed));
        return goes_on ? count_leaves(geometry, passed, depth - 1) : 1;
    }
    uint64_t leaves = 0;
    while (bits_any(moves)) {
        leaves +=
            count_leaves(geometry, board_after(geometry, board, bits_take(&moves)), depth - 1);
    }
    return leaves;
}

static uint64_t perft(const Rules *rules, const Position *position, int32_t depth)
{
    Geometry geometry;
    geometry_prepare(&geometry, rules);
    return depth > 0 ? count_leaves(&geometry, board_from_position(&geometry, position), depth) : 1;
}

const Core VARIANT_NAME(core) = {
    .context_bytes = sizeof(Context),
    .bucket_bytes = sizeof(Bucket),
    .prepare = prepare,
    .null_window = null_window,
    .pv = pv,
    .evaluate = evaluate,
    .perft = perft,
};
