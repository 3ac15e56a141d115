/* statistics.h - what the results of pairs of games say about strength.
 *
 * The two games of a pair share an opening and so are not independent; pairs are. Elo is logistic,
 * and is the first engine's lead.
 */
#ifndef OUTFLANK_MATCH_STATISTICS_H
#define OUTFLANK_MATCH_STATISTICS_H

#include <stdint.h>

enum {
    PAIR_RESULT_COUNT = 5,
    ELO_UNBOUNDED = 3000, /* Stands for an end of an interval that reaches 0% or 100%. */
};

#define NORMAL_QUANTILE_95 1.959963984540054

/* How many pairs gave the first engine 0, 1/2, 1, 3/2 and 2 points. */
typedef struct {
    uint32_t count[PAIR_RESULT_COUNT];
} PairCounts;

/* Integer sums, so that the order of the games cannot change a result. */
typedef struct {
    int64_t count;
    int64_t sum;
    int64_t sum_of_squares;
} Moments;

static inline void moments_add(Moments *moments, int64_t value)
{
    moments->count++;
    moments->sum += value;
    moments->sum_of_squares += value * value;
}

static inline void moments_remove(Moments *moments, int64_t value)
{
    moments->count--;
    moments->sum -= value;
    moments->sum_of_squares -= value * value;
}

/* A value with its 95% interval. What the data cannot give is NaN. */
typedef struct {
    double value;
    double low;
    double high;
} Estimate;

uint32_t statistics_pair_total(const PairCounts *pairs);

/* Returns the points that the first engine took from them. */
double statistics_pair_points(const PairCounts *pairs);

/* Returns the sum of the squared distances from `mean` of the first engine's share of each pair. */
double statistics_pair_squares(const PairCounts *pairs, double mean);

/* Finite whenever there is a pair. A clean sweep counts as if one game had been drawn. */
Estimate statistics_elo(const PairCounts *pairs);

/* Returns the half-width of the 95% interval of the mean; NaN for fewer than two values. */
double statistics_mean_error(const Moments *moments);

/* Returns the log-likelihood ratio of a lead of `elo1` to one of `elo0`. */
double statistics_elo_llr(const PairCounts *pairs, double elo0, double elo1);

/* The same for leads in discs a game. `margins` has the sum of each pair's two margins. */
double statistics_margin_llr(const Moments *margins, double discs0, double discs1);

#endif
