/* Compiled as the widest variant, which holds every board. */
#include "train/fit_middle.h"

#include <stdlib.h>

#include "eval/general/linear_features.h"
#include "evaluator.h"
#include "train/least_squares.h"

/* The counts, and then the network's score. */
enum { UNKNOWNS = LINEAR_FEATURES + 1, RIDGE = 1000 };

static void add_sample(LeastSquares stages[LINEAR_STAGES], const Evaluator *evaluator, Board board,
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
    least_squares_add(&stages[features.stage], values, 1);
}

static void add_game(LeastSquares stages[LINEAR_STAGES], const Evaluator *evaluator,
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

bool fit_middle(const GameSet *set, const Weights *weights, Middle *middle, Error *error)
{
    LeastSquares *const stages = calloc(LINEAR_STAGES, sizeof *stages);
    if (stages == NULL) {
        return FAIL(error, "not enough memory to fit");
    }
    for (int32_t stage = 0; stage < LINEAR_STAGES; stage++) {
        stages[stage].unknowns = UNKNOWNS;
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
        least_squares_solve(&stages[stage], RIDGE);
        for (int32_t i = 0; i < LINEAR_FEATURES; i++) {
            middle->counts.weights[stage][i] =
                least_squares_weight(&stages[stage], i, SCORE_DISC * LINEAR_SCALE, INT16_MAX);
        }
        middle->gains[stage] =
            least_squares_weight(&stages[stage], LINEAR_FEATURES, MIDDLE_GAIN_ONE, INT16_MAX);
    }
    free(stages);
    return true;
}
