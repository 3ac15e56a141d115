/* inspect.h - looks into games, and at how well weights fit them. */
#ifndef OUTFLANK_TRAIN_INSPECT_H
#define OUTFLANK_TRAIN_INSPECT_H

#include "eval/weights.h"
#include "train/games.h"

/* Prints the root-mean-square error of the engine's own integer evaluation against the labels, in
 * bands of empties. */
void inspect_error(const GameSet *set, const Weights *weights, FILE *out);

/* Prints the position at `empties` of up to `count` games, a line each; as `json`, with its label.
 */
void inspect_positions(const GameSet *set, int32_t empties, uint64_t count, bool json, FILE *out);

#endif
