/* recipe.h - a text file of trainer commands, one a line, with # for comments.
 *
 * A word that starts with @ names a file in the folder of --out, and @ alone stands for --weights.
 * The recipe's own --weights and --from-nothing are the defaults for its lines, and a line of flags
 * with no command sets defaults for the lines after it.
 */
#ifndef OUTFLANK_TRAIN_RECIPE_H
#define OUTFLANK_TRAIN_RECIPE_H

#include "train/workspace.h"

/* Reads the command in `words` into `*line`, which holds the defaults, and runs it. If `streams` is
 * NULL, it only checks the command. */
typedef bool RecipeLine(const Settings *outer, Settings *line, Words words, const Streams *streams,
                        Error *error);

/* Runs each of settings->files, and stops at the first line that fails. A recipe takes hours, so
 * all of its lines are checked before the first is run. */
bool recipe_run(const Settings *settings, RecipeLine *follow_line, Streams streams, Error *error);

/* Applies the --scale, --seed and --threads of the recipe's own command to one of its lines. */
void recipe_scale(Settings *line, const Settings *outer);

#endif
