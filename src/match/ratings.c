#include "match/ratings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double ELO_PER_LOGIT = 173.71779276130073; /* 400 / ln 10 */
static const double EVEN_PAIR_VARIANCE = 0.125;
static const double CONVERGED = 1e-10;
/* Limits each step, since Newton's method can overshoot when it starts far off. */
static const double STEP_MAX = 1;
enum { STEPS_MAX = 1000 };

/* What two engines did against each other. */
typedef struct {
    size_t first;
    size_t second;
    double games;
    double points; /* The first's. */
    const PairCounts *pairs;
} Encounter;

/* Matrices are `size` by `size`, by rows. Strengths are in logits. */
typedef struct {
    size_t size;
    size_t encounter_count;
    Encounter *encounters;
    bool *reaches; /* A chain of engines leads from the row's to the column's, each of which has
                      taken points from the next. */
    bool *rated;
    double *strengths;
    double *surplus; /* Each engine's points, less those that the strengths predict. */
    double *matrix;
} Fit;

static void gather_encounters(Fit *fit, const Scoreboard *board)
{
    for (uint32_t i = 0; i < schedule_pairing_count(board->schedule); i++) {
        const Standing *const standing = &board->tallies[i].standing;
        const Pairing pairing = schedule_pairing(board->schedule, i);
        const PairCounts *const repeats = &standing->repeated_pairs;
        const double games = standing->games - 2 * statistics_pair_total(repeats);
        const double points =
            standing_points(standing, SIDE_FIRST) - statistics_pair_points(repeats);
        if (games > 0) {
            fit->encounters[fit->encounter_count++] =
                (Encounter){.first = pairing.engines[SIDE_FIRST],
                            .second = pairing.engines[SIDE_SECOND],
                            .games = games,
                            .points = points,
                            .pairs = &standing->pairs};
        }
    }
}

/* Warshall's algorithm. */
static void find_chains(Fit *fit)
{
    const size_t size = fit->size;
    bool *const reaches = fit->reaches;
    for (size_t i = 0; i < fit->encounter_count; i++) {
        const Encounter *const encounter = &fit->encounters[i];
        reaches[encounter->first * size + encounter->second] |= encounter->points > 0;
        reaches[encounter->second * size + encounter->first] |=
            encounter->points < encounter->games;
    }
    for (size_t via = 0; via < size; via++) {
        for (size_t from = 0; from < size; from++) {
            for (size_t to = 0; reaches[from * size + via] && to < size; to++) {
                reaches[from * size + to] |= reaches[via * size + to];
            }
        }
    }
}

/* The gap between two engines is finite exactly when chains lead both ways. */
static void soften_sweeps(Fit *fit)
{
    for (size_t i = 0; i < fit->encounter_count; i++) {
        Encounter *const encounter = &fit->encounters[i];
        if (!fit->reaches[encounter->first * fit->size + encounter->second]) {
            encounter->points += 0.5;
        } else if (!fit->reaches[encounter->second * fit->size + encounter->first]) {
            encounter->points -= 0.5;
        }
    }
}

static void drop_unlinked(Fit *fit)
{
    if (fit->encounter_count > 0) {
        memcpy(fit->rated, &fit->reaches[fit->encounters[0].first * fit->size],
               fit->size * sizeof *fit->rated);
    }
    size_t kept = 0;
    for (size_t i = 0; i < fit->encounter_count; i++) {
        if (fit->rated[fit->encounters[i].first]) {
            fit->encounters[kept++] = fit->encounters[i];
        }
    }
    fit->encounter_count = kept;
}

/* Gauss-Jordan in place. A positive definite matrix needs no choice of pivots. */
static void invert(double *matrix, size_t size)
{
    for (size_t pivot = 0; pivot < size; pivot++) {
        double *const pivot_row = &matrix[pivot * size];
        const double scale = 1 / pivot_row[pivot];
        pivot_row[pivot] = 1;
        for (size_t column = 0; column < size; column++) {
            pivot_row[column] *= scale;
        }
        for (size_t row = 0; row < size; row++) {
            if (row == pivot) {
                continue;
            }
            const double factor = matrix[row * size + pivot];
            matrix[row * size + pivot] = 0;
            for (size_t column = 0; column < size; column++) {
                matrix[row * size + column] -= factor * pivot_row[column];
            }
        }
    }
}

/* Returns the share of the points that the strengths predict for the first engine. */
static double predict(const Fit *fit, const Encounter *encounter)
{
    return 1 / (1 + exp(fit->strengths[encounter->second] - fit->strengths[encounter->first]));
}

/* Works out the surpluses, and the inverse of the information matrix. That matrix is singular, as
 * only differences of strength matter. Adding 1 to every entry mends that and keeps the mean 0. */
static void linearise(Fit *fit)
{
    const size_t size = fit->size;
    for (size_t row = 0; row < size; row++) {
        fit->surplus[row] = 0;
        for (size_t column = 0; column < size; column++) {
            fit->matrix[row * size + column] = fit->rated[row] ? fit->rated[column] : row == column;
        }
    }
    for (size_t i = 0; i < fit->encounter_count; i++) {
        const Encounter *const encounter = &fit->encounters[i];
        const size_t first = encounter->first;
        const size_t second = encounter->second;
        const double share = predict(fit, encounter);
        const double surplus = encounter->points - encounter->games * share;
        const double information = encounter->games * share * (1 - share);
        fit->surplus[first] += surplus;
        fit->surplus[second] -= surplus;
        fit->matrix[first * size + first] += information;
        fit->matrix[second * size + second] += information;
        fit->matrix[first * size + second] -= information;
        fit->matrix[second * size + first] -= information;
    }
    invert(fit->matrix, size);
}

static double newton_step(const Fit *fit, size_t engine)
{
    double step = 0;
    for (size_t other = 0; other < fit->size; other++) {
        step += fit->matrix[engine * fit->size + other] * fit->surplus[other];
    }
    return step;
}

static void maximise_likelihood(Fit *fit)
{
    double longest = HUGE_VAL;
    for (int32_t steps = 0; steps < STEPS_MAX && longest > CONVERGED; steps++) {
        linearise(fit);
        longest = 0;
        for (size_t engine = 0; engine < fit->size; engine++) {
            longest = fmax(longest, fabs(newton_step(fit, engine)));
        }
        for (size_t engine = 0; engine < fit->size; engine++) {
            fit->strengths[engine] += newton_step(fit, engine) / fmax(longest / STEP_MAX, 1);
        }
    }
}

/* Draws and shared openings make points vary less than those of independent games, so the binomial
 * variance is scaled by what the pairs show. One pair of even, independent games is added as a
 * prior, for pairings with few games. */
static double variance_of_points(const Fit *fit, const Encounter *encounter)
{
    const double share = predict(fit, encounter);
    const double per_game = share * (1 - share);
    const double found = statistics_pair_squares(encounter->pairs, share);
    const double expected = statistics_pair_total(encounter->pairs) * per_game / 2;
    return encounter->games * per_game * (found + EVEN_PAIR_VARIANCE) /
           (expected + EVEN_PAIR_VARIANCE);
}

/* Each encounter's variance counts by how far one point in it would move this rating. */
static Estimate rating_of(const Fit *fit, size_t engine)
{
    const double *const row = &fit->matrix[engine * fit->size];
    double variance = 0;
    for (size_t i = 0; i < fit->encounter_count; i++) {
        const Encounter *const encounter = &fit->encounters[i];
        const double influence = row[encounter->first] - row[encounter->second];
        variance += influence * influence * variance_of_points(fit, encounter);
    }
    const double elo = fit->rated[engine] ? ELO_PER_LOGIT * fit->strengths[engine] : (double)NAN;
    const double error = ELO_PER_LOGIT * NORMAL_QUANTILE_95 * sqrt(variance);
    return (Estimate){.value = elo, .low = elo - error, .high = elo + error};
}

bool ratings_fit(const Scoreboard *board, Estimate *ratings, Error *error)
{
    const size_t size = board->schedule.engines;
    Fit fit = {.size = size,
               .encounters = calloc(schedule_pairing_count(board->schedule), sizeof(Encounter)),
               .reaches = calloc(size * size, sizeof(bool)),
               .rated = calloc(size, sizeof(bool)),
               .strengths = calloc(size, sizeof(double)),
               .surplus = calloc(size, sizeof(double)),
               .matrix = calloc(size * size, sizeof(double))};
    const bool ready = fit.encounters != NULL && fit.reaches != NULL && fit.rated != NULL &&
                       fit.strengths != NULL && fit.surplus != NULL && fit.matrix != NULL;
    if (ready) {
        gather_encounters(&fit, board);
        find_chains(&fit);
        soften_sweeps(&fit);
        find_chains(&fit);
        drop_unlinked(&fit);
        maximise_likelihood(&fit);
        for (size_t engine = 0; engine < size; engine++) {
            ratings[engine] = rating_of(&fit, engine);
        }
    }
    free(fit.encounters);
    free(fit.reaches);
    free(fit.rated);
    free(fit.strengths);
    free(fit.surplus);
    free(fit.matrix);
    return ready || FAIL_MEMORY(error);
}
