/* linear_features.h - the counts that a linear model or a Middle weighs. The trainer reads the same
 * ones. */
#ifndef OUTFLANK_EVAL_GENERAL_LINEAR_FEATURES_H
#define OUTFLANK_EVAL_GENERAL_LINEAR_FEATURES_H

#include <assert.h>

#include "eval/general/folding.h"
#include "eval/weights.h"

/* Counted for the mover, and then for the opponent. */
typedef enum {
    FEATURE_MOVES,
    FEATURE_FEW_MOVES, /* The last few moves matter far more than the rest. */
    FEATURE_SAFE_MOVES,
    FEATURE_CORNER_MOVES,
    FEATURE_FRONTIER,
    FEATURE_CORNERS,
    FEATURE_X_SQUARES, /* Beside an empty corner, off the rim... */
    FEATURE_C_SQUARES, /* ...and on it. */
    FEATURE_RIM,
    FEATURE_STABLE,
    FEATURE_DISCS,
    FEATURES_PER_SIDE,
    FEATURE_PARITY = 2 * FEATURES_PER_SIDE,
    FEATURE_CONSTANT,
} Feature;

static_assert(FEATURE_CONSTANT + 1 == LINEAR_FEATURES, "weights.h has room for each feature");

typedef struct {
    int32_t stage;
    int32_t counts[LINEAR_FEATURES];
} Features;

/* What both sides' counts need. Only the squares of `within` are counted. */
typedef struct {
    Bits within;
    Bits beside_empty;
    Bits risky;
} Terrain;

static inline void features_of_side(const Geometry *geometry, const Terrain *terrain, Bits discs,
                                    Bits all_moves, int32_t counts[FEATURES_PER_SIDE])
{
    const Bits own = bits_and(discs, terrain->within);
    const Bits moves = bits_and(all_moves, terrain->within);
    const Bits risky = terrain->risky;
    const int32_t lack = int_max(5 - bits_count(all_moves), 0);
    counts[FEATURE_MOVES] = bits_count(moves);
    counts[FEATURE_FEW_MOVES] = lack * lack;
    counts[FEATURE_SAFE_MOVES] = bits_count(bits_without(moves, bits_or(risky, geometry->corners)));
    counts[FEATURE_CORNER_MOVES] = bits_count(bits_and(moves, geometry->corners));
    counts[FEATURE_FRONTIER] = bits_count(bits_and(own, terrain->beside_empty));
    counts[FEATURE_CORNERS] = bits_count(bits_and(own, geometry->corners));
    counts[FEATURE_X_SQUARES] = bits_count(bits_without(bits_and(own, risky), geometry->rim));
    counts[FEATURE_C_SQUARES] = bits_count(bits_and(bits_and(own, risky), geometry->rim));
    counts[FEATURE_RIM] = bits_count(bits_and(own, geometry->rim));
    counts[FEATURE_STABLE] = bits_count(bits_and(board_anchored(geometry, discs), own));
    counts[FEATURE_DISCS] = bits_count(own);
}

static inline Features features_read(const Geometry *geometry, const BoardMoves *listed,
                                     Bits within, int32_t empties)
{
    const Board board = listed->board;
    const Bits empty = board_empties(geometry, board);
    const Terrain terrain = {within, geometry_neighbours(geometry, empty),
                             geometry_neighbours(geometry, bits_and(empty, geometry->corners))};
    Features features;
    features.stage = empties * LINEAR_STAGES / (geometry_squares(geometry) + 1);
    features_of_side(geometry, &terrain, board.player, listed->moves, features.counts);
    features_of_side(geometry, &terrain, board.opponent, listed->replies,
                     features.counts + FEATURES_PER_SIDE);
    features.counts[FEATURE_PARITY] = empties % 2;
    features.counts[FEATURE_CONSTANT] = 1;
    return features;
}

static inline Score features_weigh(const Features *features, const LinearModel *model)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < LINEAR_FEATURES; i++) {
        sum += model->weights[features->stage][i] * features->counts[i];
    }
    return sum / LINEAR_SCALE;
}

#endif
