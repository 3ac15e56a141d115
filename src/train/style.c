#include "train/style.h"

#include <math.h>

static const Style MOST_MARKED = {.corner = -10, .edge = 6, .x_square = -18, .temperature = 4};
static const double LEAST_TEMPERATURE = 0.4;

Style style_draw(Random *random)
{
    const double strength = sqrt(random_fraction(random));
    Style style;
    style.corner = MOST_MARKED.corner * strength * random_fraction(random);
    style.edge = MOST_MARKED.edge * strength * random_fraction(random);
    style.x_square = MOST_MARKED.x_square * strength * random_fraction(random);
    style.temperature = LEAST_TEMPERATURE *
                        pow(MOST_MARKED.temperature / LEAST_TEMPERATURE, random_fraction(random));
    return style;
}

static double taste(Style style, int32_t size, Square square)
{
    const int32_t column = int_min(square % size, size - 1 - square % size);
    const int32_t row = int_min(square / size, size - 1 - square / size);
    if (column == 0 || row == 0) {
        return column == row ? style.corner : style.edge;
    }
    return column == 1 && row == 1 ? style.x_square : 0;
}

/* Adding Gumbel noise to each value and taking the largest is a draw from their softmax. */
Square style_move(Style style, Analyst *analyst, const Position *position, Random *random,
                  Score *score)
{
    const Rules *const rules = &analyst->rules;
    MoveList moves;
    position_moves(rules, position, &moves);
    Square best = SQUARE_NONE;
    double most = -HUGE_VAL;
    for (int32_t i = 0; i < moves.count; i++) {
        Position after = *position;
        position_play(rules, &after, moves.squares[i]);
        const Score seen = -analyst_static_score(analyst, &after);
        const double value = score_in_discs(seen) + taste(style, rules->size, moves.squares[i]) -
                             style.temperature * log(-log(random_fraction(random)));
        if (value >= most) {
            most = value;
            best = moves.squares[i];
            *score = seen;
        }
    }
    return best;
}
