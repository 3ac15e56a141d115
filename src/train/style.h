/* style.h - players who err as people do.
 *
 * A random move gives away a corner, and a strong engine releases tension early. People take edges,
 * shun X squares and drift into being squeezed, which leaves positions that are far harder to
 * score.
 */
#ifndef OUTFLANK_TRAIN_STYLE_H
#define OUTFLANK_TRAIN_STYLE_H

#include "base/random.h"
#include "train/analyst.h"

/* All in discs. The first three are added to the static score of a move to such a square. */
typedef struct {
    double corner;
    double edge;
    double x_square;
    double temperature;
} Style;

/* Draws a random style. Some have hardly any preferences, and some have strong ones. */
Style style_draw(Random *random);

/* Draws a move by the softmax of its value to `style`, and sets `*score` to its static score.
 * Returns SQUARE_NONE if there is no move. */
Square style_move(Style style, Analyst *analyst, const Position *position, Random *random,
                  Score *score);

#endif
