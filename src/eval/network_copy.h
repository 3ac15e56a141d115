/* network_copy.h - a copy in huge pages of a network that lies in the program's file.
 *
 * Each evaluation reads 64 rows from all over the network, so small pages cost a search a tenth of
 * its speed. Copying takes longer than a quick move, so it is done in steps, as time allows.
 */
#ifndef OUTFLANK_EVAL_NETWORK_COPY_H
#define OUTFLANK_EVAL_NETWORK_COPY_H

#include <stdatomic.h>

#include "eval/weights.h"

/* Any threads may share one. It starts zeroed, but for `source`, and lasts as long as the process.
 */
struct NetworkCopy {
    const void *source;
    void *copy;
    atomic_size_t bytes_copied;
    atomic_bool busy;
};

/* Goes on with the copy that `weights` may have, until time_now_s() reaches `deadline_s`. */
void network_copy_advance(const Weights *weights, double deadline_s);

/* Returns `weights` with the copy in place of the network, once it is whole. */
Weights network_copy_apply(const Weights *weights);

#endif
