/* glance.h - a network's score for one view of a board. Compiled for each instruction set. */
#ifndef OUTFLANK_EVAL_GLANCE_H
#define OUTFLANK_EVAL_GLANCE_H

#include "eval/sight.h"
#include "isa_network.h"

static ALWAYS_INLINE void glance_find_rows(NetworkName name, const Sight *sight, RowOffsets *out)
{
    isa_patterns(&pattern_tables[name], sight->halves[0], out);
    if (sight_has_halves(name)) {
        RowOffsets lower;
        isa_patterns(&pattern_tables[name + 1], sight->halves[1], &lower);
        for (int32_t pattern = 0; pattern < PATTERN_COUNT; pattern++) {
            out->of[pattern] += lower.of[pattern];
        }
    }
}

/* The score may be more than the board can hold. */
static ALWAYS_INLINE StaticScore glance_at_rows(const Network *network, int32_t stage,
                                                const RowOffsets *offsets)
{
    const Calibration *const calibration = network->calibration;
    const NetworkSums sums =
        isa_network(network, &network->heads[stage], &calibration->doubt_heads[stage], offsets);
    const int32_t doubt = sums.doubt / DOUBT_SUM_STEP + calibration->doubt_offsets[stage];
    return (StaticScore){network_score(sums) + network->offsets[stage],
                         int_clamp(doubt, -DOUBT_MAX, DOUBT_MAX)};
}

#endif
