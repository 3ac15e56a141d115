#include "train/least_squares.h"

#include <math.h>

void least_squares_add(LeastSquares *fit, const double *values, double weight)
{
    for (int32_t i = 0; i < fit->unknowns; i++) {
        for (int32_t j = 0; j <= fit->unknowns; j++) {
            fit->at[i][j] += weight * values[i] * values[j];
        }
    }
}

/* Gauss-Jordan elimination. The ridge makes the matrix positive definite, so it needs no pivoting.
 */
void least_squares_solve(LeastSquares *fit, double ridge)
{
    for (int32_t i = 0; i < fit->unknowns; i++) {
        fit->at[i][i] += ridge;
    }
    for (int32_t pivot = 0; pivot < fit->unknowns; pivot++) {
        for (int32_t row = 0; row < fit->unknowns; row++) {
            const double factor = fit->at[row][pivot] / fit->at[pivot][pivot];
            for (int32_t j = 0; row != pivot && j <= fit->unknowns; j++) {
                fit->at[row][j] -= factor * fit->at[pivot][j];
            }
        }
    }
}

int16_t least_squares_weight(const LeastSquares *fit, int32_t unknown, double scale, int16_t most)
{
    const double weight = fit->at[unknown][fit->unknowns] / fit->at[unknown][unknown];
    return (int16_t)lrint(fmin(fmax(weight * scale, -most), most));
}
