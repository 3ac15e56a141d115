/* Compiled as the widest variant, which holds every board. */
#include "train/fit_middle.h"

#include <math.h>
#include <stdlib.h>

#include "eval/general/linear_features.h"
#include "evaluator.h"

/* The counts, and then the network's score. */
enum { UNKNOWNS = LINEAR_FEATURES + 1 };

/* The normal equations of one stage, with the right-hand side as the last column. */
typedef struct {
    double at[UNKNOWNS][UNKNOWNS + 1];
} Equations;

static void add_sample(Equations stages[LINEAR_STAGES], const Evaluator *evaluator, Board board,
                       float label)
{
    const Geometry *const geometry = evaluator->geometry;
    const int32_t empties = bits_count(board_empties(geometry, board));
    const BoardMoves listed = board_with_moves(geometry, board);
    const Features features = features_read(geometry, &listed, evaluator->unseen, empties);
    double values[UNKNOWNS + 1];
    for (int32_t i = 0; i < LINEAR_FEATURES; i++) {
        values[i] = features.counts[i];
    }
    values[LINEAR_FEATURES] = score_in_discs(evaluator_score(evaluator, board, empties).score);
    values[UNKNOWNS] = (double)label - values[LINEAR_FEATURES];
    for (int32_t i = 0; i < UNKNOWNS; i++) {
        for (int32_t j = 0; j <= UNKNOWNS; j++) {
            stages[features.stage].at[i][j] += values[i] * values[j];
        }
    }
}

static void add_game(Equations stages[LINEAR_STAGES], const Evaluator *evaluator,
                     const StoredGame *game, Labelling labelling)
{
    const Rules *const rules = &evaluator->geometry->rules;
    float labels[GAME_PLIES_MAX];
    games_label(game, labelling, labels);
    Position position = games_start(rules, game->handicap);
    for (int32_t i = 0; i < game->length; i++) {
        if (ply_kind(game->plies[i]) != PLY_UNSCORED) {
            add_sample(stages, evaluator, board_from_position(evaluator->geometry, &position),
                       labels[i]);
        }
        if (!position_play(rules, &position, ply_move(game->plies[i]))) {
            return;
        }
    }
}

/* Gauss-Jordan elimination. The ridge makes the matrix positive definite, so it needs no pivoting,
 * and holds the weights of features that seldom occur near zero. */
static void solve(Equations *equations)
{
    const double ridge = 1000;
    for (int32_t i = 0; i < UNKNOWNS; i++) {
        equations->at[i][i] += ridge;
    }
    for (int32_t pivot = 0; pivot < UNKNOWNS; pivot++) {
        for (int32_t row = 0; row < UNKNOWNS; row++) {
            const double factor = equations->at[row][pivot] / equations->at[pivot][pivot];
            for (int32_t j = 0; row != pivot && j <= UNKNOWNS; j++) {
                equations->at[row][j] -= factor * equations->at[pivot][j];
            }
        }
    }
}

static int16_t solved_weight(const Equations *equations, int32_t unknown, double scale)
{
    const double weight = equations->at[unknown][UNKNOWNS] / equations->at[unknown][unknown];
    return (int16_t)lrint(fmin(fmax(weight * scale, -INT16_MAX), INT16_MAX));
}

bool fit_middle(const GameSet *set, const Weights *weights, Middle *middle, Error *error)
{
    Equations *const stages = calloc(LINEAR_STAGES, sizeof *stages);
    if (stages == NULL) {
        return FAIL(error, "not enough memory to fit");
    }
    const Geometry geometry = geometry_make(&set->rules);
    Evaluator network_alone = evaluator_make(weights, &geometry, false);
    network_alone.middle = NULL;
    network_alone.linear = NULL;
    for (size_t i = 0; i < set->count; i++) {
        if (!games_held_out(i)) {
            add_game(stages, &network_alone, set->games[i], set->labelling);
        }
    }
    for (int32_t stage = 0; stage < LINEAR_STAGES; stage++) {
        solve(&stages[stage]);
        for (int32_t i = 0; i < LINEAR_FEATURES; i++) {
            middle->counts.weights[stage][i] =
                solved_weight(&stages[stage], i, SCORE_DISC * LINEAR_SCALE);
        }
        middle->gains[stage] = solved_weight(&stages[stage], LINEAR_FEATURES, MIDDLE_GAIN_ONE);
    }
    free(stages);
    return true;
}
