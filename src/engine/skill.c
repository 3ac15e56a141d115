#include "engine/skill.h"

#include <math.h>

#include "engine/options.h"

/* A move's appeal is insight * its score + greed * the discs it turns + an error, all in discs. */
typedef struct {
    int32_t depth;
    double insight;
    double greed;
    double error; /* The standard deviation. */
} Level;

/* Each scores about 80% against the one below. A new network must leave them as strong as they were
 * in the first release, so that a level means the same from year to year. */
static const Level LEVELS[SKILL_LEVELS] = {
    {.depth = 1, .insight = 0.03, .greed = 1.0, .error = 2.0},
    {.depth = 1, .insight = 0.17, .greed = 1.0, .error = 2.0},
    {.depth = 1, .insight = 0.32, .greed = 1.0, .error = 2.0},
    {.depth = 1, .insight = 0.56, .greed = 0.9, .error = 2.0},
    {.depth = 2, .insight = 0.80, .greed = 0.8, .error = 2.4},
    {.depth = 2, .insight = 1.00, .greed = 0.2, .error = 2.1},
    {.depth = 3, .insight = 1.00, .greed = 0.1, .error = 1.8},
    {.depth = 4, .insight = 1.00, .greed = 0.1, .error = 1.5},
    {.depth = 5, .insight = 1.00, .greed = 0.0, .error = 1.3},
};

int32_t skill_depth(int32_t level)
{
    return LEVELS[level - 1].depth;
}

/* Returns a bell-shaped number with mean 0 and deviation 1. It never passes 3, so a good player's
 * error cannot hide a large difference. */
static double random_error(Random *random)
{
    double sum = 0;
    for (int32_t i = 0; i < 3; i++) {
        sum += random_fraction(random);
    }
    return 2 * sum - 3;
}

int32_t skill_choose(int32_t level, const Rules *rules, const Position *position,
                     const SearchResult *scored, Random *random)
{
    const Level *const traits = &LEVELS[level - 1];
    const double greed = rules->goal == GOAL_MOST ? traits->greed : -traits->greed;
    int32_t choice = 0;
    double best = -(double)INFINITY;
    for (int32_t i = 0; i < scored->line_count; i++) {
        const SearchLine *const line = &scored->lines[i];
        const SquareSet flips = position_flips(rules, position, position->to_move, line->moves[0]);
        const double appeal = traits->insight * score_in_discs(line->score) +
                              greed * set_count(&flips) + traits->error * random_error(random);
        if (appeal > best) {
            best = appeal;
            choice = i;
        }
    }
    return choice;
}
