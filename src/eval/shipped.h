/* shipped.h - the trained weights that are linked into the program. */
#ifndef OUTFLANK_EVAL_SHIPPED_H
#define OUTFLANK_EVAL_SHIPPED_H

#include <stddef.h>

typedef struct Weights Weights;

/* Returns the weights of data/, in place. Reads only their headers, so it costs nothing. */
const Weights *weights_shipped(void);

/* Returns those files, end to end. The build makes this function; see cmake/Embedding.cmake. */
const void *weights_shipped_bytes(size_t *length);

#endif
