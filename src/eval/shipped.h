/* shipped.h - the trained weights that are linked into the program. */
#ifndef OUTFLANK_EVAL_SHIPPED_H
#define OUTFLANK_EVAL_SHIPPED_H

typedef struct Weights Weights;

/* Returns the contents of data/weights.bin, in place. Reads none of it, so it costs nothing. */
const Weights *weights_shipped(void);

#endif
