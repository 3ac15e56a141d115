/* weights_v1.h - reads the body of a weights file of version 1.
 *
 * It has no table of sections. After the header come a smaller 8x8 network and its sigmas, and then
 * a linear model and its sigmas for each other game.
 */
#ifndef OUTFLANK_EVAL_WEIGHTS_V1_H
#define OUTFLANK_EVAL_WEIGHTS_V1_H

#include "eval/weights.h"

/* Returns the length of such a body. */
size_t weights_v1_bytes(void);

/* Points the parts of `*weights` into `body`. The network is converted to the current layout in
 * `network`, which must be NETWORK_BYTES_MAX of zeroed memory, and is not checked. */
void weights_v1_read(const void *body, int8_t *network, Weights *weights);

#endif
