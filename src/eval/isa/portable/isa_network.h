/* isa_network.h - the network's arithmetic in plain C. Each instruction set has a file of this
 * name, and they agree bit for bit.
 */
#ifndef OUTFLANK_EVAL_ISA_NETWORK_H
#define OUTFLANK_EVAL_ISA_NETWORK_H

#include "eval/network.h"

static ALWAYS_INLINE void isa_patterns(const PatternTables *tables, ViewHalf half, RowOffsets *out)
{
    patterns_read(tables, half, out);
}

static ALWAYS_INLINE NetworkSums isa_network(const Network *network, const NetworkHead *head,
                                             const DoubtHead *doubt_head, const RowOffsets *offsets)
{
    int16_t lanes[NETWORK_WIDTH];
    network_lanes(network, head, offsets, lanes);
    NetworkSums sums = {0, 0, 0};
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        const int16_t squared = network_curve(lanes[lane]);
        sums.curved += squared * head->curved[lane];
        sums.straight += lanes[lane] * head->straight[lane];
        sums.doubt += squared * doubt_head->curved[lane] + lanes[lane] * doubt_head->straight[lane];
    }
    return sums;
}

#endif
