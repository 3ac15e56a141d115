#include "eval/weights_v1.h"

#include <string.h>

#include "base/integer.h"

/* The network has only the first twelve shapes, and a lane value of 64 means 1.0. */
enum { FIRST_ROWS = 160380, FIRST_ROW_SHIFT = 2 };
typedef struct {
    int8_t rows[FIRST_ROWS * NETWORK_WIDTH];
    NetworkHead heads[NETWORK_STAGES];
    int16_t offsets[64];
} FirstNetwork;

/* In the order that they follow it. */
static const Part LATER_PARTS[] = {
    {NETWORK_8X8, PART_SIGMAS},   {NETWORK_6X6, PART_LINEAR},    {NETWORK_6X6, PART_SIGMAS},
    {NETWORK_10X10, PART_LINEAR}, {NETWORK_10X10, PART_SIGMAS},  {NETWORK_ANTI, PART_LINEAR},
    {NETWORK_ANTI, PART_SIGMAS},  {NETWORK_SIMPLE, PART_LINEAR}, {NETWORK_SIMPLE, PART_SIGMAS},
};

/* The shapes that it lacks keep rows of zeros, so its scores are unchanged. */
static void upgrade(const FirstNetwork *first, int8_t *rows)
{
    NetworkOutput *const network = (void *)(rows + network_rows_bytes(NETWORK_8X8));
    memcpy(rows, first->rows, sizeof first->rows);
    memcpy(network->heads, first->heads, sizeof network->heads);
    memcpy(network->offsets, first->offsets, sizeof network->offsets);
    network->row_shift = FIRST_ROW_SHIFT;
    for (int32_t stage = 0; stage < NETWORK_STAGES; stage++) {
        for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            int16_t *const bias = &network->heads[stage].bias[lane];
            *bias = (int16_t)int_clamp(*bias * (1 << FIRST_ROW_SHIFT), INT16_MIN, INT16_MAX);
        }
    }
}

size_t weights_v1_bytes(void)
{
    size_t bytes = sizeof(FirstNetwork);
    for (size_t i = 0; i < COUNT_OF(LATER_PARTS); i++) {
        bytes += weights_part_form(LATER_PARTS[i]).bytes;
    }
    return bytes;
}

void weights_v1_read(const void *body, int8_t *network, Weights *weights)
{
    const FirstNetwork *const first = body;
    upgrade(first, network);
    weights_set_part(weights, (Part){NETWORK_8X8, PART_NETWORK}, network);
    const uint8_t *bytes = (const uint8_t *)(first + 1);
    for (size_t i = 0; i < COUNT_OF(LATER_PARTS); i++) {
        weights_set_part(weights, LATER_PARTS[i], bytes);
        bytes += weights_part_form(LATER_PARTS[i]).bytes;
    }
}
