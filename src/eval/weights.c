#include "eval/weights.h"

#include <assert.h>

static_assert(sizeof(Weights) ==
                  64 + sizeof(Network) + sizeof(Sigmas) + MODEL_COUNT * sizeof(LinearModel),
              "the file format has no padding");

bool weights_network_plays(const Rules *rules)
{
    const Rules standard = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    return rules_play_alike(rules, &standard);
}

Rules weights_model_rules(ModelName model)
{
    static const struct {
        Preset preset;
        int32_t size;
    } GAMES[MODEL_COUNT] = {
        [MODEL_6X6] = {PRESET_STANDARD, 6},
        [MODEL_10X10] = {PRESET_STANDARD, 10},
        [MODEL_ANTI] = {PRESET_ANTI, 8},
        [MODEL_SIMPLE] = {PRESET_SIMPLE, 8},
    };
    return rules_preset(GAMES[model].preset, GAMES[model].size);
}

ModelName weights_nearest_model(const Rules *rules)
{
    if (rules->goal == GOAL_FEWEST) {
        return MODEL_ANTI;
    }
    if (rules->captures == CAPTURES_ORTHOGONAL) {
        return MODEL_SIMPLE;
    }
    return rules->size <= BOARD_SIZE_STANDARD ? MODEL_6X6 : MODEL_10X10;
}
