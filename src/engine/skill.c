#include "engine/skill.h"

#include <math.h>

#include "engine/options.h"
#include "outflank/practice.h"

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

/* The names follow the losses that docs/playing.md gives beside those of tournament players. */
static const OutflankSkill DESCRIPTIONS[SKILL_LEVELS] = {
    {"First game", "Turns as many discs as it can, and gives corners away."},
    {"Beginner", "Goes for discs, but starts to notice good and bad squares."},
    {"Casual player", "Weighs position against discs, without looking at your reply."},
    {"Keen player", "Puts position first, but still does not look at your reply."},
    {"Tournament player", "Sees your reply, and is still too fond of discs."},
    {"Strong tournament player", "Sees your reply, and plays for position rather than discs."},
    {"Expert", "Looks three moves ahead."},
    {"Master", "Looks four moves ahead, and judges more finely."},
    {"Champion", "Looks five moves ahead, and seldom slips in the ending."},
};

bool outflank_describe_skill(int32_t level, OutflankSkill *out)
{
    const bool exists = level >= 1 && level <= SKILL_LEVELS;
    if (exists) {
        *out = DESCRIPTIONS[level - 1];
    }
    return exists;
}

static const Level *level_below(double level)
{
    return &LEVELS[(int32_t)floor(level) - 1];
}

static const Level *level_above(double level)
{
    return &LEVELS[(int32_t)ceil(level) - 1];
}

int32_t skill_depth(double level, Random *random)
{
    const int32_t low = level_below(level)->depth;
    const int32_t high = level_above(level)->depth;
    return low != high && random_fraction(random) < level - floor(level) ? high : low;
}

static Level blend(double level)
{
    const Level *const low = level_below(level);
    const Level *const high = level_above(level);
    const double share = level - floor(level);
    return (Level){.insight = low->insight + share * (high->insight - low->insight),
                   .greed = low->greed + share * (high->greed - low->greed),
                   .error = low->error + share * (high->error - low->error)};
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

int32_t skill_choose(double level, const Rules *rules, const Position *position,
                     const SearchResult *scored, Random *random)
{
    const Level traits = blend(level);
    const double greed = rules->goal == GOAL_MOST ? traits.greed : -traits.greed;
    int32_t choice = 0;
    double best = -(double)INFINITY;
    for (int32_t i = 0; i < scored->line_count; i++) {
        const SearchLine *const line = &scored->lines[i];
        const SquareSet flips = position_flips(rules, position, position->to_move, line->moves[0]);
        const double appeal = traits.insight * score_in_discs(line->score) +
                              greed * set_count(&flips) + traits.error * random_error(random);
        if (appeal > best) {
            best = appeal;
            choice = i;
        }
    }
    return choice;
}
