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
    return part >= PART_MODELS && part < PART_CALIBRATION;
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
    static const PartForm CALIBRATION = {
        "calibration", sizeof(Calibration), {NETWORK_WIDTH, NETWORK_STAGES}};
    switch (part) {
    case PART_NETWORK:
        return &NETWORK;
    case PART_CALIBRATION:
        return &CALIBRATION;
    default:
        return is_of_a_model(part) && (part - PART_MODELS) % 2 == 0 ? &MODEL : &SIGMAS;
    }
}

void weights_set_part(Weights *weights, Part part, const void *bytes)
{
    static alignas(CACHE_LINE_BYTES) const Calibration NO_CALIBRATION;
    weights->parts[part] = bytes;
    if (part == PART_NETWORK) {
        weights->parts[PART_CALIBRATION] = &NO_CALIBRATION;
    }
}

static bool are_within(const int16_t values[NETWORK_WIDTH], int32_t most)
{
    bool within = true;
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        within = within && abs(values[lane]) <= most;
    }
    return within;
}

static bool network_is_sound(const Network *network)
{
    bool sound = network->row_shift >= 0 && network->row_shift <= NETWORK_ROW_SHIFT_MAX;
    for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
        const NetworkHead *const head = &network->heads[stage];
        sound = sound && are_within(head->bias, NETWORK_HEAD_MAX) &&
                are_within(head->curved, NETWORK_HEAD_MAX) &&
                are_within(head->straight, NETWORK_HEAD_MAX);
    }
    return sound;
}

static bool calibration_is_sound(const Calibration *calibration)
{
    bool sound = true;
    for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
        const DoubtHead *const head = &calibration->doubt_heads[stage];
        sound = sound && are_within(head->curved, DOUBT_HEAD_MAX) &&
                are_within(head->straight, DOUBT_HEAD_MAX);
    }
    return sound;
}

bool weights_part_is_sound(const Weights *weights, Part part)
{
    return part == PART_NETWORK
               ? network_is_sound(weights->parts[part])
               : part != PART_CALIBRATION || calibration_is_sound(weights->parts[part]);
}
