#include "match/statistics.h"

#include <math.h>

/* The test of margins adds one pair as a prior, so that a few equal results do not look certain.
 * It lies this many discs a game from either hypothesis, about as far as real pairs do. */
static const double PRIOR_DEVIATION = 8;

/* Enough for the ratio to be right to many more places than are shown. */
enum { BISECTIONS = 40 };

/* Returns the share of the points that pair result `result` stands for. */
static double share_of(int32_t result)
{
    return (double)result / (PAIR_RESULT_COUNT - 1);
}

static double share_from_elo(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

static double elo_from_share(double share)
{
    if (share <= 0 || share >= 1) {
        return share <= 0 ? -ELO_UNBOUNDED : ELO_UNBOUNDED;
    }
    return fmax(-ELO_UNBOUNDED, fmin(400 * log10(share / (1 - share)), ELO_UNBOUNDED));
}

uint32_t statistics_pair_total(const PairCounts *pairs)
{
    uint32_t total = 0;
    for (int32_t result = 0; result < PAIR_RESULT_COUNT; result++) {
        total += pairs->count[result];
    }
    return total;
}

double statistics_pair_points(const PairCounts *pairs)
{
    double points = 0;
    for (int32_t result = 0; result < PAIR_RESULT_COUNT; result++) {
        points += 2.0 * pairs->count[result] * share_of(result);
    }
    return points;
}

double statistics_pair_squares(const PairCounts *pairs, double mean)
{
    double squares = 0;
    for (int32_t result = 0; result < PAIR_RESULT_COUNT; result++) {
        const double deviation = share_of(result) - mean;
        squares += pairs->count[result] * deviation * deviation;
    }
    return squares;
}

Estimate statistics_elo(const PairCounts *pairs)
{
    const double total = statistics_pair_total(pairs);
    if (total == 0) {
        return (Estimate){(double)NAN, (double)NAN, (double)NAN};
    }
    const double mean = statistics_pair_points(pairs) / 2 / total;

    /* A prior of one pair, spread over all results, keeps a few equal ones from looking certain. */
    static const PairCounts EVEN = {{1, 1, 1, 1, 1}};
    const double squares = statistics_pair_squares(pairs, mean) +
                           statistics_pair_squares(&EVEN, mean) / PAIR_RESULT_COUNT;
    const double error = NORMAL_QUANTILE_95 * sqrt(squares / (total + 1) / total);
    const double one_draw = share_of(1) / total;
    return (Estimate){.value = elo_from_share(fmax(one_draw, fmin(mean, 1 - one_draw))),
                      .low = elo_from_share(mean - error),
                      .high = elo_from_share(mean + error)};
}

double statistics_mean_error(const Moments *moments)
{
    if (moments->count < 2) {
        return (double)NAN;
    }
    const double count = (double)moments->count;
    const double sum = (double)moments->sum;
    const double variance = ((double)moments->sum_of_squares - sum * sum / count) / (count - 1);
    return NORMAL_QUANTILE_95 * sqrt(fmax(variance, 0) / count);
}

/* Returns how much log-likelihood is lost by insisting that the expected share is `mean`.
 *
 * The likeliest distribution with that mean divides each observed frequency by
 * 1 + tilt * (share - mean), where the Lagrange multiplier `tilt` maximises the loss. The loss is
 * concave in it, so bisection on the slope finds it. Unlike the usual normal approximation, this
 * needs no variance, and so is sound from the first pair on. */
static double likelihood_lost(const PairCounts *pairs, double mean)
{
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    for (int32_t step = 0; step < BISECTIONS; step++) {
        const double tilt = (low + high) / 2;
        double slope = 0;
        for (int32_t result = 0; result < PAIR_RESULT_COUNT; result++) {
            const double deviation = share_of(result) - mean;
            slope += pairs->count[result] * deviation / (1 + tilt * deviation);
        }
        *(slope > 0 ? &low : &high) = tilt;
    }
    double lost = 0;
    for (int32_t result = 0; result < PAIR_RESULT_COUNT; result++) {
        lost += pairs->count[result] * log1p((low + high) / 2 * (share_of(result) - mean));
    }
    return lost;
}

double statistics_elo_llr(const PairCounts *pairs, double elo0, double elo1)
{
    return likelihood_lost(pairs, share_from_elo(elo0)) -
           likelihood_lost(pairs, share_from_elo(elo1));
}

/* Returns the sum of the squared distances from `discs` of the pairs' mean margins. */
static double squares_about(const Moments *margins, double discs)
{
    return (double)margins->sum_of_squares / 4 - discs * (double)margins->sum +
           (double)margins->count * discs * discs + PRIOR_DEVIATION * PRIOR_DEVIATION;
}

/* Each hypothesis is a normal distribution, with the variance that suits it best. */
double statistics_margin_llr(const Moments *margins, double discs0, double discs1)
{
    return (double)margins->count / 2 *
           log(squares_about(margins, discs0) / squares_about(margins, discs1));
}
