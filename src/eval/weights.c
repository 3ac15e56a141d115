#include "eval/weights.h"

#include <assert.h>
#include <stdlib.h>

NetworkName weights_serving(const Weights *weights, const Rules *rules)
{
    const NetworkName name = shapes_nearest(rules);
    /* The linear model for 6x6 also plays 8x8 under other rules than the standard ones. */
    const bool linear = name == NETWORK_8X8 && !rules_are_standard(rules) &&
                        weights->parts[NETWORK_6X6][PART_LINEAR] != NULL;
    return linear ? NETWORK_6X6 : name;
}

static const NetworkOutput *output_of(const Weights *weights, NetworkName name)
{
    return (const void *)((const int8_t *)weights->parts[name][PART_NETWORK] +
                          network_rows_bytes(name));
}

Network weights_network(const Weights *weights, NetworkName name, bool for_search)
{
    assert(weights->parts[name][PART_CALIBRATION] != NULL ||
           weights->parts[name][PART_NETWORK] == NULL);
    patterns_prepare(name);
    const NetworkOutput *const output = output_of(weights, name);
    Network network = {.name = name,
                       .rows = weights->parts[name][PART_NETWORK],
                       .heads = output->heads,
                       .calibration = weights->parts[name][PART_CALIBRATION],
                       .row_shift = output->row_shift,
                       .mirrored = output->mirrored != 0};
    for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
        network.offsets[stage] =
            output->offsets[stage] + (for_search ? network.calibration->tempo[stage] : 0);
    }
    return network;
}

bool weights_part_exists(Part part)
{
    if (part.kind == PART_MIDDLE) {
        return part.name != NETWORK_8X8 && part.name != NETWORK_6X6;
    }
    if (part.kind == PART_FORECASTS) {
        return part.name == NETWORK_8X8;
    }
    return part.kind != PART_LINEAR || part.name != NETWORK_8X8;
}

Rules weights_part_rules(Part part)
{
    return rules_preset(shapes_of(part.name)->preset, shapes_of(part.name)->size);
}

PartForm weights_part_form(Part part)
{
    static const PartForm FORMS[PART_KINDS] = {
        [PART_CALIBRATION] = {"calibration", sizeof(Calibration), {NETWORK_WIDTH, NETWORK_STAGES}},
        [PART_SIGMAS] = {"margins", sizeof(Sigmas), {SIGMA_STAGES, SIGMA_DEPTHS, SIGMA_EMPTIES}},
        [PART_MIDDLE] = {"middle", sizeof(Middle), {LINEAR_FEATURES, LINEAR_STAGES}},
        [PART_LINEAR] = {"linear model", sizeof(LinearModel), {LINEAR_FEATURES, LINEAR_STAGES}},
        [PART_FORECASTS] = {"forecasts", sizeof(ForecastModel), {FORECAST_TERMS_MAX}},
    };
    if (part.kind != PART_NETWORK) {
        return FORMS[part.kind];
    }
    return (PartForm){"network",
                      network_rows_bytes(part.name) + sizeof(NetworkOutput),
                      {NETWORK_WIDTH, SHAPE_COUNT, shapes_row_count(part.name), NETWORK_STAGES}};
}

void weights_set_part(Weights *weights, Part part, const void *bytes)
{
    static alignas(CACHE_LINE_BYTES) const Calibration NO_CALIBRATION;
    assert(weights_part_exists(part) || bytes == NULL);
    const void **const parts = weights->parts[part.name];
    parts[part.kind] = bytes;
    if (part.kind == PART_NETWORK) {
        parts[PART_CALIBRATION] = &NO_CALIBRATION;
        parts[PART_LINEAR] = NULL;
    }
}

static bool are_within(const int16_t *values, int32_t count, int32_t most)
{
    bool within = true;
    for (int32_t i = 0; i < count; i++) {
        within = within && abs(values[i]) <= most;
    }
    return within;
}

static bool network_is_sound(const NetworkOutput *network)
{
    bool sound = network->row_shift >= 0 && network->row_shift <= NETWORK_ROW_SHIFT_MAX;
    for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
        const NetworkHead *const head = &network->heads[stage];
        sound = sound && are_within(head->bias, NETWORK_WIDTH, NETWORK_HEAD_MAX) &&
                are_within(head->curved, NETWORK_WIDTH, NETWORK_HEAD_MAX) &&
                are_within(head->straight, NETWORK_WIDTH, NETWORK_HEAD_MAX);
    }
    return sound;
}

static bool calibration_is_sound(const Calibration *calibration)
{
    bool sound = true;
    for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
        const DoubtHead *const head = &calibration->doubt_heads[stage];
        sound = sound && are_within(head->curved, NETWORK_WIDTH, DOUBT_HEAD_MAX) &&
                are_within(head->straight, NETWORK_WIDTH, DOUBT_HEAD_MAX);
    }
    return sound;
}

static bool forecasts_are_sound(const ForecastModel *model)
{
    return are_within(model->base, FORECAST_TERMS_MAX, FORECAST_WEIGHT_MAX) &&
           are_within(model->growth, FORECAST_TERMS_MAX, FORECAST_WEIGHT_MAX);
}

bool weights_part_is_sound(const Weights *weights, Part part)
{
    switch (part.kind) {
    case PART_NETWORK:
        return network_is_sound(output_of(weights, part.name));
    case PART_CALIBRATION:
        return calibration_is_sound(weights_part(weights, part));
    case PART_FORECASTS:
        return forecasts_are_sound(weights_part(weights, part));
    default:
        return true;
    }
}
