/* one_view.h - a network's score for one view of a board. Compiled for each instruction set. */
#ifndef OUTFLANK_EVAL_ONE_VIEW_H
#define OUTFLANK_EVAL_ONE_VIEW_H

#include "eval/view.h"
#include "isa_network.h"

static ALWAYS_INLINE void view_find_rows(NetworkName name, const View *view, RowOffsets *out)
{
    isa_patterns(&pattern_tables[name], view->halves[0], out);
    if (view_has_halves(name)) {
        RowOffsets lower;
        isa_patterns(&pattern_tables[name + 1], view->halves[1], &lower);
        for (int32_t pattern = 0; pattern < PATTERN_COUNT; pattern++) {
            out->of[pattern] += lower.of[pattern];
        }
    }
}

/* The score is not yet clamped to the margins that the board allows. */
static ALWAYS_INLINE StaticScore view_score_rows(const Network *network, int32_t stage,
                                                 const RowOffsets *offsets)
{
    assert(stage >= 0 && stage < NETWORK_STAGES);
    const Calibration *const calibration = network->calibration;
    const NetworkSums sums =
        isa_network(network, &network->heads[stage], &calibration->doubt_heads[stage], offsets);
    const int32_t doubt = sums.doubt / DOUBT_SUM_STEP + calibration->doubt_offsets[stage];
    return (StaticScore){network_score(sums) + network->offsets[stage],
                         int_clamp(doubt, -DOUBT_MAX, DOUBT_MAX)};
}

#endif
