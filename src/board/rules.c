#include "board/rules.h"

#include <assert.h>
#include <stddef.h>

static const char *const RULE_NAMES[RULE_COUNT] = {"captures", "ending", "goal", "scoring",
                                                   "start"};

const char *const RULES_VALUE_NAMES[RULE_COUNT][RULE_VALUE_COUNT + 1] = {
    [RULE_CAPTURES] = {"all", "orthogonal"}, [RULE_ENDING] = {"both-blocked", "first-block"},
    [RULE_GOAL] = {"most", "fewest"},        [RULE_SCORING] = {"winner-takes-empties", "discs"},
    [RULE_START] = {"standard", "mirrored"},
};

const char *const RULES_PRESET_NAMES[PRESET_COUNT + 1] = {"standard", "simple", "anti", NULL};

static const Rules PRESETS[PRESET_COUNT] = {
    [PRESET_STANDARD] = {.goal = GOAL_MOST},
    [PRESET_SIMPLE] = {.captures = CAPTURES_ORTHOGONAL,
                       .ending = ENDING_FIRST_BLOCK,
                       .scoring = SCORING_DISCS,
                       .start = START_MIRRORED},
    [PRESET_ANTI] = {.goal = GOAL_FEWEST},
};

bool rules_size_is_valid(int64_t size)
{
    return size >= BOARD_SIZE_MIN && size <= BOARD_SIZE_MAX && size % 2 == 0;
}

Rules rules_preset(Preset preset, int32_t size)
{
    assert(preset < PRESET_COUNT && rules_size_is_valid(size));
    Rules rules = PRESETS[preset];
    rules.size = size;
    return rules;
}

Preset rules_find_preset(const Rules *rules)
{
    Preset preset = PRESET_STANDARD;
    for (; preset < PRESET_COUNT; preset++) {
        const Rules candidate = rules_preset(preset, rules->size);
        if (rules_equal(rules, &candidate)) {
            break;
        }
    }
    return preset;
}

bool rules_play_alike(const Rules *a, const Rules *b)
{
    return a->size == b->size && a->captures == b->captures && a->ending == b->ending &&
           a->goal == b->goal && a->scoring == b->scoring;
}

bool rules_are_standard(const Rules *rules)
{
    const Rules standard = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    return rules_play_alike(rules, &standard);
}

bool rules_equal(const Rules *a, const Rules *b)
{
    return rules_play_alike(a, b) && a->start == b->start;
}

int32_t rules_get(const Rules *rules, Rule rule)
{
    const int32_t values[RULE_COUNT] = {
        [RULE_CAPTURES] = (int32_t)rules->captures, [RULE_ENDING] = (int32_t)rules->ending,
        [RULE_GOAL] = (int32_t)rules->goal,         [RULE_SCORING] = (int32_t)rules->scoring,
        [RULE_START] = (int32_t)rules->start,
    };
    return values[rule];
}

void rules_set(Rules *rules, Rule rule, int32_t value)
{
    assert(rule < RULE_COUNT && value >= 0 && value < RULE_VALUE_COUNT);
    switch (rule) {
    case RULE_CAPTURES:
        rules->captures = (Captures)value;
        break;
    case RULE_ENDING:
        rules->ending = (Ending)value;
        break;
    case RULE_GOAL:
        rules->goal = (Goal)value;
        break;
    case RULE_SCORING:
        rules->scoring = (Scoring)value;
        break;
    default:
        rules->start = (Start)value;
        break;
    }
}

const char *rules_preset_name(Preset preset)
{
    return RULES_PRESET_NAMES[preset];
}

const char *rules_rule_name(Rule rule)
{
    return RULE_NAMES[rule];
}

const char *rules_value_name(Rule rule, int32_t value)
{
    return RULES_VALUE_NAMES[rule][value];
}
