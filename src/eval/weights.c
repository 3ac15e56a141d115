#include "eval/weights.h"

#include <stdlib.h>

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

Part weights_evaluation_part(const Rules *rules)
{
    return weights_network_plays(rules) ? PART_NETWORK
                                        : weights_model_part(weights_nearest_model(rules));
}

Part weights_sigmas_part(const Rules *rules)
{
    return weights_evaluation_part(rules) + 1;
}

static bool is_of_a_model(Part part)
{
    return part >= PART_MODELS && part < PART_MODELS + 2 * MODEL_COUNT;
}

Rules weights_part_rules(Part part)
{
    return is_of_a_model(part) ? weights_model_rules((ModelName)((part - PART_MODELS) / 2))
                               : rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
}

const PartForm *weights_part_form(Part part)
{
    static const PartForm NETWORK = {
        "network", sizeof(Network), {NETWORK_WIDTH, SHAPE_COUNT, PATTERN_ROWS, NETWORK_STAGES}};
    static const PartForm MODEL = {
        "linear model", sizeof(LinearModel), {LINEAR_FEATURES, LINEAR_STAGES}};
    static const PartForm SIGMAS = {
        "margins", sizeof(Sigmas), {SIGMA_STAGES, SIGMA_DEPTHS, SIGMA_EMPTIES}};
    return part == PART_NETWORK ? &NETWORK : part % 2 == 0 ? &MODEL : &SIGMAS;
}

static bool are_in_range(const int16_t values[NETWORK_WIDTH])
{
    bool in_range = true;
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        in_range = in_range && abs(values[lane]) <= NETWORK_HEAD_MAX;
    }
    return in_range;
}

bool weights_part_is_sound(const Weights *weights, Part part)
{
    bool sound = true;
    for (int32_t stage = 0; part == PART_NETWORK && stage < NETWORK_STAGES; stage++) {
        const NetworkHead *const head = &((const Network *)weights->parts[part])->heads[stage];
        sound = sound && are_in_range(head->bias) && are_in_range(head->curved) &&
                are_in_range(head->straight);
    }
    return sound;
}
