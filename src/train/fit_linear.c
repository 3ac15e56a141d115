/* Compiled as the two-word variant, which holds every board that is fitted. */
#include "train/fit_linear.h"

#include <math.h>
#include <stdlib.h>

#include "eval/general/linear_features.h"

/* The normal equations of one stage, with the right-hand side as the last column. */
typedef struct {
    double at[LINEAR_FEATURES][LINEAR_FEATURES + 1];
} Equations;

static void add_sample(Equations *equations, const int32_t counts[LINEAR_FEATURES], float label)
{
    for (int32_t i = 0; i < LINEAR_FEATURES; i++) {
        for (int32_t j = 0; j < LINEAR_FEATURES; j++) {
            equations->at[i][j] += counts[i] * counts[j];
        }
        equations->at[i][LINEAR_FEATURES] += counts[i] * (double)label;
    }
}

static void add_game(Equations stages[LINEAR_STAGES], const Geometry *geometry,
                     const StoredGame *game)
{
    const Rules *const rules = &geometry->rules;
    float labels[GAME_PLIES_MAX];
    games_label(game, labels);
    Position position = games_start(rules, game->handicap);
    for (int32_t i = 0; i < game->length; i++) {
        if (ply_kind(game->plies[i]) != PLY_UNSCORED) {
            const Features features = features_read(geometry, board_from_position(&position),
                                                    position_empties(rules, &position));
            add_sample(&stages[features.stage], features.counts, labels[i]);
        }
        if (!position_play(rules, &position, ply_move(game->plies[i]))) {
            return;
        }
    }
}

/* Gauss-Jordan elimination. The ridge makes the matrix positive definite, so it needs no pivoting,
 * and holds the weights of features that seldom occur near zero. */
static void solve(Equations *equations, int16_t weights[LINEAR_FEATURES])
{
    const double ridge = 20;
    for (int32_t i = 0; i < LINEAR_FEATURES; i++) {
        equations->at[i][i] += ridge;
    }
    for (int32_t pivot = 0; pivot < LINEAR_FEATURES; pivot++) {
        for (int32_t row = 0; row < LINEAR_FEATURES; row++) {
            const double factor = equations->at[row][pivot] / equations->at[pivot][pivot];
            for (int32_t j = 0; row != pivot && j <= LINEAR_FEATURES; j++) {
                equations->at[row][j] -= factor * equations->at[pivot][j];
            }
        }
    }
    for (int32_t i = 0; i < LINEAR_FEATURES; i++) {
        const double discs = equations->at[i][LINEAR_FEATURES] / equations->at[i][i];
        weights[i] =
            (int16_t)lrint(fmin(fmax(discs * SCORE_DISC * LINEAR_SCALE, -INT16_MAX), INT16_MAX));
    }
}

bool fit_linear(const GameSet *set, LinearModel *model, Error *error)
{
    Equations *const stages = calloc(LINEAR_STAGES, sizeof *stages);
    if (stages == NULL) {
        return FAIL(error, "not enough memory to fit");
    }
    Geometry geometry;
    geometry_prepare(&geometry, &set->rules);
    for (size_t i = 0; i < set->count; i++) {
        if (!games_held_out(i)) {
            add_game(stages, &geometry, set->games[i]);
        }
    }
    for (int32_t stage = 0; stage < LINEAR_STAGES; stage++) {
        solve(&stages[stage], model->weights[stage]);
    }
    free(stages);
    return true;
}
