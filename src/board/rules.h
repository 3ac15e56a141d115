/* rules.h - the size of the board and the rules in force. */
#ifndef OUTFLANK_BOARD_RULES_H
#define OUTFLANK_BOARD_RULES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    BOARD_SIZE_MIN = 4,
    BOARD_SIZE_STANDARD = 8,
    BOARD_SIZE_MAX = 24,
    BOARD_SQUARES_MAX = BOARD_SIZE_MAX * BOARD_SIZE_MAX,
};

/* The first value of each rule is the standard one. */
typedef enum { CAPTURES_ALL, CAPTURES_ORTHOGONAL } Captures;
typedef enum { ENDING_BOTH_BLOCKED, ENDING_FIRST_BLOCK } Ending;
typedef enum { GOAL_MOST, GOAL_FEWEST } Goal;
typedef enum { SCORING_WINNER_TAKES_EMPTIES, SCORING_DISCS } Scoring;
typedef enum { START_STANDARD, START_MIRRORED } Start;

typedef struct {
    int32_t size;
    Captures captures;
    Ending ending;
    Goal goal;
    Scoring scoring;
    Start start;
} Rules;

typedef enum { PRESET_STANDARD, PRESET_SIMPLE, PRESET_ANTI, PRESET_COUNT } Preset;

/* A rule as users name it. Every rule has two values. */
typedef enum { RULE_CAPTURES, RULE_ENDING, RULE_GOAL, RULE_SCORING, RULE_START, RULE_COUNT } Rule;
enum { RULE_VALUE_COUNT = 2 };

bool rules_size_is_valid(int64_t size);

/* Requires a valid size. */
Rules rules_preset(Preset preset, int32_t size);

/* Returns the preset that `rules` follow, or PRESET_COUNT if there is none. */
Preset rules_find_preset(const Rules *rules);

/* Returns whether every position has the same moves and value under both: all but `start` agree. */
bool rules_play_alike(const Rules *a, const Rules *b);
bool rules_equal(const Rules *a, const Rules *b);

/* Returns whether they are those of standard 8x8, from either start. */
bool rules_are_standard(const Rules *rules);

/* A value is 0 or 1, in the order of the rule's enum. */
int32_t rules_get(const Rules *rules, Rule rule);
void rules_set(Rules *rules, Rule rule, int32_t value);

/* Each list ends with NULL. */
extern const char *const RULES_PRESET_NAMES[PRESET_COUNT + 1];
extern const char *const RULES_VALUE_NAMES[RULE_COUNT][RULE_VALUE_COUNT + 1];

const char *rules_preset_name(Preset preset);
const char *rules_rule_name(Rule rule);
const char *rules_value_name(Rule rule, int32_t value);

static inline int32_t rules_squares(const Rules *rules)
{
    return rules->size * rules->size;
}

/* Returns what every final margin is a multiple of. */
static inline int32_t rules_margin_step(const Rules *rules)
{
    return rules->scoring == SCORING_WINNER_TAKES_EMPTIES ? 2 : 1;
}

/* Returns the final margin of the side that has `own` discs; positive is a win for it. */
static inline int32_t rules_margin(const Rules *rules, int32_t own, int32_t other)
{
    int32_t margin = own - other;
    if (rules->scoring == SCORING_WINNER_TAKES_EMPTIES) {
        margin += ((margin > 0) - (margin < 0)) * (rules_squares(rules) - own - other);
    }
    return rules->goal == GOAL_MOST ? margin : -margin;
}

#endif
