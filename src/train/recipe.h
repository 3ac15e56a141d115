/* recipe.h - a text file of trainer commands, one a line, with # for comments.
 *
 * A word that starts with @ names a file in the folder of --out, and @ alone stands for --weights.
 */
#ifndef OUTFLANK_TRAIN_RECIPE_H
#define OUTFLANK_TRAIN_RECIPE_H

#include "train/steps.h"

typedef bool RecipeLine(const Settings *outer, const char *const words[], size_t count,
                        Streams streams, Error *error);

/* Runs each line of each of settings->files, and stops at the first that fails. */
bool recipe_run(const Settings *settings, RecipeLine *run_line, Streams streams, Error *error);

/* Applies the --scale, --seed and --threads of the recipe's own command to one of its lines. */
void recipe_scale(Settings *line, const Settings *outer);

#endif
