/* least_squares.h - linear regression with a ridge, by the normal equations. */
#ifndef OUTFLANK_TRAIN_LEAST_SQUARES_H
#define OUTFLANK_TRAIN_LEAST_SQUARES_H

#include <stdint.h>

enum { LEAST_SQUARES_MAX = 64 };

/* Starts zeroed, but for `unknowns`. */
typedef struct {
    int32_t unknowns;
    double at[LEAST_SQUARES_MAX][LEAST_SQUARES_MAX + 1]; /* The right-hand side follows each row. */
} LeastSquares;

/* Adds a sample: a value for each unknown, and then the target. */
void least_squares_add(LeastSquares *fit, const double *values, double weight);

/* Call it once, after the last sample. `ridge` must be above 0, and holds the weights of features
 * that seldom occur near zero. */
void least_squares_solve(LeastSquares *fit, double ridge);

/* Returns a solved weight times `scale`, rounded and held between `-most` and `most`. */
int16_t least_squares_weight(const LeastSquares *fit, int32_t unknown, double scale, int16_t most);

#endif
