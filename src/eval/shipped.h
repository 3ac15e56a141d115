/* shipped.h - the trained weights that are linked into the program. */
#ifndef OUTFLANK_EVAL_SHIPPED_H
#define OUTFLANK_EVAL_SHIPPED_H

#include <stddef.h>

#include "base/error.h"
#include "board/rules.h"

typedef struct Weights Weights;

/* Returns the weights of data/, in place. Reads only their headers, so it costs nothing. */
const Weights *weights_shipped(void);

/* Gives `weights` the parts that `rules` need and that this build has not linked in. Fails if they
 * cannot be fetched either. */
bool weights_supply(Weights *weights, const Rules *rules, Error *error);

/* Returns the linked files, end to end. The build makes this function; see cmake/Embedding.cmake.
 */
const void *weights_shipped_bytes(size_t *length);

#endif
